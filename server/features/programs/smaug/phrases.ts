import { wordsIn } from '../../../engine/index.ts';

/** What old programs listen for, and how Mudwright words it. */
const REWORDED: readonly (readonly [RegExp, string])[] = [
  [/entered the game/, 'joined the game'],
  [/\bleaves (?=north|east|south|west|up|down)/, 'goes '],
  [/(lost \w+) link/, '$1 connection'],
  [/is dead!+/, 'is dead!'],
];

const spaced = (text: string): string => ` ${text.trim().toLowerCase().replace(/\s+/g, ' ')} `;

/** An argument is `p` and a phrase, or else a list of words of which any one will do. */
function phrasesOf(argument: string): string[] {
  const [first = '', ...rest] = spaced(argument).trim().split(' ');
  return (first === 'p' && rest.length > 0 ? [rest.join(' ')] : [first, ...rest]).filter(Boolean);
}

export function isSaid(argument: string, words: string): boolean {
  return phrasesOf(argument).some((phrase) => spaced(words).includes(spaced(phrase)));
}

/** As `isSaid`, whatever the punctuation. */
export function isNearlySaid(argument: string, words: string): boolean {
  const bare = (text: string): string => spaced(wordsIn(text).join(' '));
  return phrasesOf(argument).some((phrase) => bare(phrase).trim() !== '' && bare(words).includes(bare(phrase)));
}

export function isSeen(argument: string, sentence: string): boolean {
  const ours = REWORDED.reduce((text, [old, now]) => text.replace(old, now), argument.toLowerCase());
  return [argument, ours].some((each) => isSaid(each, sentence) || isSaid(each, sentence.replace(/[.!]$/, '')));
}
