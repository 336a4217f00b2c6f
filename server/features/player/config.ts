import { capitalise, listInWords } from '../../protocol/text.ts';
import { WIDTH_RANGE, type Preferences } from '../../protocol/views.ts';
import {
  command,
  didYouMean,
  form,
  isRefusal,
  preferences,
  refuse,
  type Call,
  type Refusal,
} from '../../engine/index.ts';

/** Leaves the choice to what the player's client reports. */
const AUTO = 'auto';

const SWITCH = new Map([
  ['on', true],
  ['yes', true],
  ['off', false],
  ['no', false],
]);

const CHARSETS = new Map<string, Preferences['charset']>([
  ['utf-8', 'utf-8'],
  ['utf8', 'utf-8'],
  ['unicode', 'utf-8'],
  ['ascii', 'ascii'],
]);

interface Option {
  readonly name: keyof Preferences;
  readonly otherNames?: readonly string[];
  readonly purpose: string;
  readonly takes: string;
  readonly parse: (word: string) => Preferences[keyof Preferences];
}

function parseWidth(word: string): number | undefined {
  const width = Number(word);
  return /^\d+$/.test(word) && width >= WIDTH_RANGE.min && width <= WIDTH_RANGE.max ? width : undefined;
}

const onOrOff = { takes: 'on, off', parse: (word: string) => SWITCH.get(word) };

const OPTIONS: readonly Option[] = [
  { name: 'colour', otherNames: ['color'], purpose: 'Shows text in colour', ...onOrOff },
  {
    name: 'charset',
    purpose: 'The characters your screen can show',
    takes: 'utf-8, ascii',
    parse: (word) => CHARSETS.get(word),
  },
  {
    name: 'width',
    purpose: 'The longest line',
    takes: `a number from ${WIDTH_RANGE.min} to ${WIDTH_RANGE.max}`,
    parse: parseWidth,
  },
  { name: 'reader', purpose: 'Puts boards and tables into words for a screen reader', ...onOrOff },
];

function namesOf({ name, otherNames = [] }: Option): string[] {
  return [name, ...otherNames];
}

function optionCalled(typed: string): Option | Refusal {
  const [option, rival] = OPTIONS.filter((known) =>
    namesOf(known).some((name) => name.startsWith(typed.toLowerCase())),
  );
  if (option && !rival) return option;
  const hint =
    didYouMean(typed, OPTIONS.flatMap(namesOf)) || ` The settings are ${listInWords(OPTIONS.map(({ name }) => name))}.`;
  return refuse('There is no setting "{typed}".{hint}', { typed, hint });
}

function inWords(value: Preferences[keyof Preferences]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value ?? AUTO);
}

function list({ world, actor }: Call, options: readonly Option[]): void {
  const chosen = world.get(preferences, actor) ?? {};
  const items = options.map(
    ({ name, purpose, takes }) => `${name}: ${inWords(chosen[name])}. ${purpose} (${takes} or ${AUTO}).`,
  );
  world.show(actor, { kind: 'list', topic: 'config', title: 'To change a setting, type "config NAME VALUE".', items });
}

function change({ world, actor }: Call, { name, takes, parse }: Option, typed: string): Refusal | void {
  const word = typed.toLowerCase();
  const value = parse(word);
  if (value === undefined && word !== AUTO) {
    return refuse(`{name} can be {takes} or ${AUTO}, but not "{typed}".`, { name: capitalise(name), takes, typed });
  }
  const { [name]: _replaced, ...others } = world.get(preferences, actor) ?? {};
  world.set(preferences, actor, value === undefined ? others : { ...others, [name]: value });
  return world.reply(actor, '{Name} is now {value}.', { name, value: inWords(value) }, 'config');
}

export const config = command({
  syntax: 'config',
  group: 'You',
  essential: true,
  help: `See or change how the game is shown to you: colour, charset, width and reader. "config reader on" suits a screen reader. The value "${AUTO}" leaves the choice to the program you play with.`,
  run: (call) => list(call, OPTIONS),
  also: [
    form('config <name:word> <value:word?>', ({ name, value, ...call }) => {
      const option = optionCalled(name);
      if (isRefusal(option)) return option;
      return value === undefined ? list(call, [option]) : change(call, option, value);
    }),
  ],
});
