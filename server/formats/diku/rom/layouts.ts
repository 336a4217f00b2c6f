/** A mobile's race, then its line of flags, which is captured, then its level, hitroll and first dice. */
const FLAGS_LINE = /[~'][ \t]*\n[ \t]*([\w|-]+(?:[ \t]+[\w|+-]+){3,7})[ \t]*\n[ \t]*-?\d+[ \t]+-?\d+[ \t]+\d+[dD]\d/g;
const OLD_OBJECT = /~[ \t]*\n\d+ [\w|]+ [\w|]+[ \t]*\n(?:[\w|-]+ ){4}[\w|-]+[ \t]*\n(?:-?\d+ ){3}[A-Z][ \t]*\n/;
const SAMPLE = 200;
const USUAL_FIELDS = 4;
const MOST_ADDED_SETS = 2;

function flagLines(text: string): string[][] {
  const found: string[][] = [];
  for (const [, line = ''] of text.matchAll(FLAGS_LINE)) if (found.push(line.split(/\s+/)) >= SAMPLE) break;
  return found;
}

/**
 * How many more sets of flags than ROM 2.4's two stand before the alignment. Sets are written as letters or 0, so any
 * other number in their place is the alignment, and what makes the line long comes after the group.
 */
export function addedFlagSets(text: string): number {
  const counts = flagLines(text).map((fields) => {
    const sets = fields.slice(2, 2 + fields.length - USUAL_FIELDS);
    const alignment = sets.findIndex((field) => /^-?\d+$/.test(field) && field !== '0');
    return { added: alignment < 0 ? sets.length : alignment, hasLetters: sets.some((field) => /[a-z]/i.test(field)) };
  });
  const sure = counts.find(({ hasLetters }) => hasLetters);
  if (sure) return Math.min(sure.added, MOST_ADDED_SETS);
  return counts.length === 0 ? 0 : Math.min(MOST_ADDED_SETS, ...counts.map(({ added }) => added));
}

/** Its mobiles have an S where the group will be, and its objects a number for their type. */
export function isRom23(text: string): boolean {
  const [first] = flagLines(text);
  return first ? first[3] === 'S' : OLD_OBJECT.test(text);
}
