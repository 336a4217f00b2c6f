import { NO_VALUES, type DefId, type ObjectDef, type ResetDef } from '../../engine/definitions.ts';
import { splitFields, unescaped } from './fields.ts';

/** The things that lie about in a world: one definition for each distinct name, and the resets that place them. */
export class Things {
  readonly objects: ObjectDef[] = [];
  readonly resets: ResetDef[] = [];
  readonly #areaId: string;
  readonly #idOfName = new Map<string, DefId>();
  readonly #usesOfLabel = new Map<string, number>();

  constructor(areaId: string) {
    this.#areaId = areaId;
  }

  place(contents: string, room: DefId): void {
    if (contents === '') return;
    const counts = new Map<DefId, number>();
    for (const name of splitFields(contents, ',').map(unescaped)) {
      if (name === '' || name === '0') continue;
      const object = this.#idOfName.get(name) ?? this.#define(name);
      const count = (counts.get(object) ?? 0) + 1;
      counts.set(object, count);
      this.resets.push({ kind: 'object', object, room, count });
    }
  }

  #define(name: string): DefId {
    const keywords = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['thing'];
    const label = keywords.join('-');
    const uses = (this.#usesOfLabel.get(label) ?? 0) + 1;
    this.#usesOfLabel.set(label, uses);
    const id = `${this.#areaId}:${label}${uses > 1 ? `_${uses}` : ''}`;
    this.#idOfName.set(name, id);
    this.objects.push({ id, name, keywords, type: 'thing', values: NO_VALUES, portable: true });
    return id;
  }
}
