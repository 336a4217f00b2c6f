import type { Draft } from './draft.ts';
import type { Markup } from './prose.ts';
import type { Section, Sections } from './sections.ts';

/** One branch of the Diku family. */
export interface Dialect {
  /** As `check` reports it. */
  readonly name: string;
  /** A quick judgement by the layout of the records, since servers put any header over them. */
  fits(text: string): boolean;
  /** Or a reader of the whole file, where that is no series of sections up to `#$`. */
  readonly sections: Sections | Section;
  /** Chooses how the file's colour codes are read, where the dialect has a way of its own. */
  readonly markupFor?: (text: string) => Markup;
  /** Runs once all has been read. */
  readonly finish?: (draft: Draft) => void;
}
