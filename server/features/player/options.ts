import { listInWords } from '../../protocol/text.ts';
import { COLOUR_DEPTHS, PAGING_RANGE, WIDTH_RANGE, type Charset, type Preferences } from '../../protocol/views.ts';
import { TOPICS, type Topic } from '../listening/index.ts';

/** Leaves the choice to what the player's client reports. */
export const AUTO = 'auto';

/** One of the things that `config` sets. */
export interface Option {
  readonly name: string;
  readonly otherNames?: readonly string[];
  readonly purpose: string;
  readonly takes: string;
  readonly read: (chosen: Preferences) => string;
  /** Undefined if it does not take that word. */
  readonly write: (chosen: Preferences, word: string) => Preferences | undefined;
}

const SWITCH = new Map([
  ['on', true],
  ['yes', true],
  ['off', false],
  ['no', false],
]);

/** By their names without hyphens. */
const CHARSETS = new Map<string, Charset>([
  ['utf8', 'utf-8'],
  ['unicode', 'utf-8'],
  ['cp437', 'cp437'],
  ['ibm437', 'cp437'],
  ['latin1', 'latin-1'],
  ['iso88591', 'latin-1'],
  ['ascii', 'ascii'],
]);

function numberIn(word: string, { min, max }: { min: number; max: number }): number | undefined {
  return /^\d+$/.test(word) && Number(word) >= min && Number(word) <= max ? Number(word) : undefined;
}

function inWords(value: boolean | number | string | undefined): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value ?? AUTO);
}

function without(chosen: Preferences, name: keyof Preferences): Preferences {
  const { [name]: _dropped, ...others } = chosen;
  return others;
}

/** An option that is the preference of the same name. */
function simple<Name extends Exclude<keyof Preferences, 'topics'>>(
  name: Name,
  purpose: string,
  takes: string,
  parse: (word: string) => Preferences[Name],
): Option {
  return {
    name,
    purpose,
    takes: `${takes} or ${AUTO}`,
    read: (chosen) => inWords(chosen[name]),
    write(chosen, word) {
      if (word === AUTO) return without(chosen, name);
      const value = parse(word);
      return value === undefined ? undefined : { ...chosen, [name]: value };
    },
  };
}

const colour: Option = {
  name: 'colour',
  otherNames: ['color'],
  purpose: 'Shows text in colour, and in how many',
  takes: `on, off, ${COLOUR_DEPTHS.join(', ')} or ${AUTO}`,
  read: (chosen) => chosen.depth ?? inWords(chosen.colour),
  write(chosen, word) {
    const others = without(without(chosen, 'colour'), 'depth');
    const depth = COLOUR_DEPTHS.find((known) => known === word.replace(/^truecolou?r$/, 'true'));
    if (depth) return { ...others, colour: true, depth };
    if (word === AUTO) return others;
    const isOn = SWITCH.get(word.replace(/^none$/, 'off'));
    return isOn === undefined ? undefined : { ...others, colour: isOn };
  },
};

function topicOption({ name, purpose, levels }: Topic): Option {
  return {
    name,
    purpose,
    takes: listInWords(['full', ...levels], 'or'),
    read: (chosen) => chosen.topics?.[name] ?? 'full',
    write(chosen, word) {
      const { [name]: _replaced, ...topics } = chosen.topics ?? {};
      const level = levels.find((known) => known === word.replace(/^brief$/, 'short'));
      if (level) return { ...chosen, topics: { ...topics, [name]: level } };
      if (!['full', 'on', AUTO].includes(word)) return undefined;
      return Object.keys(topics).length > 0 ? { ...chosen, topics } : without(chosen, 'topics');
    },
  };
}

export const OPTIONS: readonly Option[] = [
  colour,
  simple('charset', 'The characters your screen can show', 'utf-8, cp437, latin-1, ascii', (word) =>
    CHARSETS.get(word.replaceAll('-', '')),
  ),
  simple('width', 'The longest line', `a number from ${WIDTH_RANGE.min} to ${WIDTH_RANGE.max}`, (word) =>
    numberIn(word, WIDTH_RANGE),
  ),
  simple(
    'paging',
    'Over telnet, long text waits after each windowful',
    `on, off, a number of lines from ${PAGING_RANGE.min} to ${PAGING_RANGE.max}`,
    (word) => SWITCH.get(word) ?? numberIn(word, PAGING_RANGE),
  ),
  simple('reader', 'Puts boards and tables into words for a screen reader', 'on, off', (word) => SWITCH.get(word)),
  ...TOPICS.filter(({ levels }) => levels.length > 0).map(topicOption),
];
