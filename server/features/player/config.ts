import { listInWords } from '../../protocol/text.ts';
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
import { AUTO, OPTIONS, type Option } from './options.ts';

function namesOf({ name, otherNames = [] }: Option): string[] {
  return [name, ...otherNames];
}

function optionCalled(typed: string): Option | Refusal {
  const word = typed.toLowerCase();
  const [option, rival] = OPTIONS.filter((known) => namesOf(known).some((name) => name.startsWith(word)));
  if (option && !rival) return option;
  const hint =
    didYouMean(typed, OPTIONS.flatMap(namesOf)) || ` The settings are ${listInWords(OPTIONS.map(({ name }) => name))}.`;
  return refuse('There is no setting "{typed}".{hint}', { typed, hint });
}

function list({ world, actor }: Call, options: readonly Option[]): void {
  const chosen = world.get(preferences, actor) ?? {};
  const items = options.map(({ name, purpose, takes, read }) => `${name}: ${read(chosen)}. ${purpose} (${takes}).`);
  world.show(actor, { kind: 'list', topic: 'config', title: 'To change a setting, type "config NAME VALUE".', items });
}

function change({ world, actor }: Call, { name, takes, read, write }: Option, typed: string): Refusal | void {
  const chosen = write(world.get(preferences, actor) ?? {}, typed.toLowerCase());
  if (!chosen) return refuse('{Name} can be {takes}, but not "{typed}".', { name, takes, typed });
  world.set(preferences, actor, chosen);
  const slots = { name, is: name.endsWith('s') ? 'are' : 'is', value: read(chosen) };
  return world.reply(actor, '{Name} {is} now {value}.', slots, 'config');
}

export const config = command({
  syntax: 'config',
  group: 'You',
  role: 'player',
  essential: true,
  help: `See or change how the game is shown to you: colour, charset, width, paging and reader. "config reader on" suits a screen reader. It also shortens or silences topics, as in "config combat short": see "help reader". The value "${AUTO}" leaves the choice to the program you play with.`,
  run: (call) => list(call, OPTIONS),
  also: [
    form('config <name:word> <value:word?>', ({ name, value, ...call }) => {
      const option = optionCalled(name);
      if (isRefusal(option)) return option;
      return value === undefined ? list(call, [option]) : change(call, option, value);
    }),
  ],
});
