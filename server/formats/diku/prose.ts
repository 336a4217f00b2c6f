import type { Text } from '../../protocol/text.ts';

const ESCAPE_SEQUENCE = /\x1b(?:\[[0-9;?]*[A-Za-z]?|[()][A-Z0-9])/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
const TAB_WIDTH = 8;

/** Turns a dialect's colour codes into spans. */
export type Markup = (text: string) => Text;

/** Every line stays where it was. */
export function withoutControls(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, '');
}

function expandTabs(line: string): string {
  return line.split('\t').reduce((done, part) => done + ' '.repeat(TAB_WIDTH - (done.length % TAB_WIDTH)) + part);
}

/** Without tabs, and without white space at the end of a line or of the whole. */
export function tidy(text: string): string {
  const trimmed = text.trimEnd();
  if (!/\t| \n/.test(trimmed)) return trimmed;
  return trimmed
    .split('\n')
    .map((line) => expandTabs(line.trimEnd()))
    .join('\n');
}

/** In lower case. Quotes hold several words together. */
export function keywordsIn(text: string): string[] {
  const found = [...text.toLowerCase().matchAll(/'([^']*)'?|"([^"]*)"?|\S+/g)];
  const keywords = found.map(([whole, single, double]) => (single ?? double ?? whole).trim().replace(/\s+/g, ' '));
  return [...new Set(keywords)].filter((keyword) => keyword !== '');
}
