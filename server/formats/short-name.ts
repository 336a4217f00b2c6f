import { capitalise } from '../protocol/text.ts';

const LONGEST_NAME = 48;

/** The first clause of a description, cut at a word if it is long. */
export function shortName(description: string): string {
  const head = description.slice(0, LONGEST_NAME + 1);
  const clause = /^.{10,}?(?=[.,;:!?](?: |$))/.exec(head)?.[0];
  if (clause !== undefined || head.length <= LONGEST_NAME) return capitalise((clause ?? head).trimEnd());
  return `${capitalise(head.replace(/ \S*$|[\ud800-\udbff]$/, ''))}...`;
}
