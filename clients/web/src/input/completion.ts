import { plain } from '../../../../server/protocol/text.ts';
import type { Facts } from '../session/facts.ts';

const FILLERS = new Set(['a', 'an', 'the', 'some', 'of', 'and', 'with']);

function namesIn({ here, items }: Facts): string[] {
  const things = [here?.characters, here?.objects, items?.carried, items?.worn].flatMap((some) => some ?? []);
  const words = things.flatMap(({ name }) => plain(name).match(/[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}'-]*/gu) ?? []);
  return [
    ...words.filter((word) => !FILLERS.has(word.toLowerCase())),
    ...(here?.exits ?? []).map((exit) => exit.direction),
  ];
}

/** Each way to finish the line's last word, as a whole line: a verb where a command starts, and else a name. */
export function completionsOf(line: string, facts: Facts): string[] {
  const start = Math.max(line.lastIndexOf(' '), line.lastIndexOf(';')) + 1;
  const [before, begun] = [line.slice(0, start), line.slice(start).toLowerCase()];
  if (begun === '') return [];
  const verbs = facts.words?.verbs ?? [];
  const wantsVerb = /(^|;)\s*(help\s+)?$/i.test(before);
  const fitting = (wantsVerb ? verbs : namesIn(facts)).filter((word) => word.toLowerCase().startsWith(begun));
  const distinct = new Map(fitting.map((word) => [word.toLowerCase(), word]));
  distinct.delete(begun);
  return [...distinct.values()].map((word) => before + word);
}
