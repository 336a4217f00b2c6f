import { Atlas } from '../engine/atlas.ts';
import { areaIdOf, DEFAULT_REALM, labelOf, type AreaDef, type DefId, type Ref } from '../engine/definitions.ts';
import { closest, didYouMean } from '../engine/suggest.ts';
import { counted, listInWords } from '../protocol/text.ts';
import type { DefPath, Extensions, Problem, ReadFile, Reading } from './format.ts';
import { mentionsOf, type Mention, type Target } from './mentions.ts';
import { MOST_SUGGESTIONS, quoted } from './problems.ts';

export interface ReadArea {
  readonly area: AreaDef;
  /** Its name in problems. */
  readonly file: string;
  readonly lineOf: Reading['lineOf'];
  readonly fileOf?: Reading['fileOf'];
  /** The files on disk that it was made from, its own first. A Merc area's program files are not among them. */
  readonly files?: readonly ReadFile[];
}

type Report = (severity: Problem['severity'], path: DefPath, message: string, kind?: string) => void;

const SECTIONS = [
  ['rooms', 'room', 'room'],
  ['objects', 'object', 'object'],
  ['mobiles', 'mobile', 'creature'],
] as const;

function kindOf([section, ...rest]: DefPath): string {
  if (section === 'resets') return 'resets';
  if (rest.at(-1) === 'key') return 'keys';
  return section === 'rooms' && rest.at(-1) === 'to' ? 'nowhere' : 'missing';
}

/** Follows references as the engine will, and says what is wrong with those that lead nowhere. */
class Resolver {
  readonly #atlas: Atlas;
  readonly #programs: ReadonlySet<DefId>;
  readonly #programLabels: ReadonlySet<string>;
  /** The loaded areas, and those of the built-in objects. */
  readonly #areaIds: ReadonlySet<string>;
  #suggestionsLeft = MOST_SUGGESTIONS;

  constructor(atlas: Atlas, { prototypes }: Extensions) {
    this.#atlas = atlas;
    this.#programs = new Set([...atlas.areas.values()].flatMap(({ programs }) => programs.map(({ id }) => id)));
    this.#programLabels = new Set([...this.#programs].map(labelOf));
    this.#areaIds = new Set([...atlas.areas.keys(), ...prototypes.map(({ id }) => areaIdOf(id))]);
  }

  check({ target, ref, path, lead }: Mention, report: Report): void {
    if (this.#exists(target, ref)) return;
    const start = `${lead} ${quoted(ref)}`;
    const say = (severity: Problem['severity'], end: string): void => report(severity, path, start + end, kindOf(path));
    if (/^-?\d+$/.test(ref)) return say('warning', ', which no loaded area defines.');
    const area = ref.includes(':') ? areaIdOf(ref) : undefined;
    const hint = this.#suggestionsLeft-- > 0 ? this.#suggest(target, ref, area) : '';
    if (area === undefined) say('warning', `, which is not a room here or a loaded area.${hint}`);
    else if (this.#areaIds.has(area)) say('error', `, which does not exist.${hint}`);
    else say('warning', `, but the area ${quoted(area)} is not loaded.${hint}`);
  }

  #exists(target: Target, ref: Ref): boolean {
    if (target === 'program') return this.#programs.has(ref) || this.#programLabels.has(ref);
    return (target === 'place' ? this.#atlas.destination(ref) : this.#atlas[`${target}s`].resolve(ref)) !== undefined;
  }

  #suggest(target: Target, ref: Ref, area: string | undefined): string {
    const label = labelOf(ref);
    const ids = [
      ...(target === 'program'
        ? this.#programs
        : this.#atlas[target === 'place' ? 'rooms' : (`${target}s` as const)].ids()),
    ];
    if (area === undefined) return didYouMean(label, [...this.#areaIds, ...ids.map(labelOf)]);
    if (!this.#areaIds.has(area)) return didYouMean(area, this.#areaIds);
    const near = closest(label, ids.filter((id) => areaIdOf(id) === area).map(labelOf));
    const meant = near === undefined ? ids.find((id) => labelOf(id) === label) : `${area}:${near}`;
    return meant === undefined ? '' : ` Did you mean "${meant}"?`;
  }
}

function checkRealm({ realm }: AreaDef, { realms }: Extensions, report: Report): void {
  if (realm === DEFAULT_REALM || realms.has(realm)) return;
  const known = [...new Set([DEFAULT_REALM, ...realms.keys()])];
  const hint = didYouMean(realm, known) || ` Use ${listInWords(known, 'or')}.`;
  report('error', ['realm'], `there is no realm called ${quoted(realm)}.${hint}`);
}

function checkTraits(area: AreaDef, atlas: Atlas, { traits, keepsWord }: Extensions, report: Report): void {
  const check = (kind: 'area' | Target, def: Pick<AreaDef, 'id' | 'traits'>, base: DefPath): void => {
    for (const trait of traits.filter(({ on }) => on.some((each) => each === kind))) {
      trait.check(def, {
        atlas,
        area,
        id: def.id,
        keepsWord,
        report: (severity, path, message) => report(severity, [...base, 'traits', trait.name, ...path], message),
      });
    }
  };
  check('area', area, []);
  for (const [section, kind] of SECTIONS) {
    for (const [index, def] of area[section].entries()) if (def.traits) check(kind, def, [section, index]);
  }
}

/** One warning for each kind of definition and earlier file. `owners` gathers the file that has each vnum. */
function checkVnums({ area, file }: ReadArea, owners: Map<string, string>, report: Report): void {
  for (const [section, , noun] of SECTIONS) {
    const clashes = new Map<string, { index: number; vnum: string; more: number }>();
    for (const [index, { id }] of area[section].entries()) {
      const vnum = labelOf(id);
      const owner = owners.get(`${noun} ${vnum}`) ?? file;
      owners.set(`${noun} ${vnum}`, owner);
      const clash = clashes.get(owner);
      if (clash) clash.more += 1;
      else if (owner !== file) clashes.set(owner, { index, vnum, more: 0 });
    }
    for (const [owner, { index, vnum, more }] of clashes) {
      const others = more > 0 ? ` (and ${counted(more, 'other')})` : '';
      const message = `the ${noun} vnum ${vnum}${others} is also used in ${owner}, which is where other areas will look.`;
      report('warning', [section, index], message, 'vnums');
    }
  }
}

/** The faults that show only once all areas are read. */
export function checkReferences(readings: readonly ReadArea[], extensions: Extensions): Problem[] {
  const areas = readings.map(({ area }) => area);
  const atlas = new Atlas(areas, extensions.prototypes);
  const resolver = new Resolver(atlas, extensions);
  const vnumOwners = new Map<string, string>();
  const starter = readings.find(({ area }) => area.startsWorld);
  const problems = new Map<string, Problem>();
  for (const reading of readings) {
    const { area, lineOf, fileOf } = reading;
    const report: Report = (severity, path, message, kind) => {
      const [file, line] = [fileOf?.(path) ?? reading.file, lineOf(path)];
      problems.set(`${file}:${line}:${message}`, { severity, file, line, message, ...(kind && { kind }) });
    };
    for (const mention of mentionsOf(area)) resolver.check(mention, report);
    checkRealm(area, extensions, report);
    checkTraits(area, atlas, extensions, report);
    if (area.numbered) checkVnums(reading, vnumOwners, report);
    if (area.startsWorld && starter && starter !== reading) {
      report('warning', ['startsWorld'], `${starter.file} also starts the world, and it comes first.`);
    }
  }
  return [...problems.values()];
}
