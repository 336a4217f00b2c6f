import { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml';
import type { DefPath } from '../format.ts';

/** A key or an item, with the line that it starts on. */
interface Place {
  readonly line: number;
  children?: Map<string, Place>;
  /** Where its text starts, if that is a `|` block, whose lines are those of the file. */
  block?: number;
}

interface Open {
  readonly place: Place;
  readonly kind: 'list' | 'mapping';
  /** The key whose value comes next. */
  key?: Place;
}

/** Where each part of a sound YAML file is. */
export class Positions {
  /** Its children are the documents. */
  readonly #stream: Place = { line: 1 };
  readonly repeatedKeys: { readonly key: string; readonly line: number; readonly first: number }[] = [];

  constructor(text: string) {
    let line = 1;
    let lineEnd = text.indexOf('\n');
    const open: Open[] = [];
    for (const event of parseEvents(text, {})) {
      if (event.type === EVENT_ID.POP) open.pop();
      else if (event.type === EVENT_ID.DOCUMENT) open.push({ place: this.#stream, kind: 'list' });
      else {
        const offset = 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
        for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
        const parent = open.at(-1);
        const place: Place = parent?.key ?? { line };
        if (parent?.key) parent.key = undefined;
        else if (parent) this.#add(parent, place, () => ('valueStart' in event ? getScalarValue(text, event) : ''));
        if ('valueStart' in event && event.style === SCALAR_STYLE.LITERAL_BLOCK) place.block = line;
        if ('start' in event) open.push({ place, kind: event.type === EVENT_ID.MAPPING ? 'mapping' : 'list' });
      }
    }
  }

  /** The line of the key or item at the end of the path, or of the nearest that exists. A block's lines are items. */
  lineOf(path: DefPath, document = 0): number {
    let place = this.#stream;
    for (const step of [document, ...path]) {
      if (place.block !== undefined && typeof step === 'number') return place.block + step;
      const child = place.children?.get(String(step));
      if (!child) break;
      place = child;
    }
    return place.line;
  }

  #add(parent: Open, place: Place, textOf: () => string): void {
    const children = (parent.place.children ??= new Map<string, Place>());
    const key = parent.kind === 'list' ? String(children.size) : textOf();
    const earlier = children.get(key);
    if (earlier) this.repeatedKeys.push({ key, line: place.line, first: earlier.line });
    children.set(key, place);
    if (parent.kind === 'mapping') parent.key = place;
  }
}
