import { z } from 'zod';
import {
  command,
  form,
  refuse,
  state,
  type Call,
  type Entity,
  type Refusal,
  type StateRow,
  type World,
} from '../../engine/index.ts';

const LIMITS = { aliases: 50, name: 20, body: 400 };

/** A player must always be able to leave, to ask for help and to undo an alias. A password is never reworded. */
const RESERVED = new Set(['alias', 'unalias', 'quit', 'help', 'register', 'key']);

const aliases = state('shorthand.aliases', z.array(z.object({ name: z.string(), body: z.string() })));
const topic = 'config';

export function aliasOf(world: World, player: Entity, word: string): string | undefined {
  return world.get(aliases, player)?.find(({ name }) => name === word)?.body;
}

/** For a recording: an alias may hold a password. Other rows come back as they are. */
export function withoutAliasBodies(row: StateRow): StateRow {
  if (row.slot !== aliases.name) return row;
  const kept = aliases.schema.safeParse(row.value).data;
  return { ...row, value: kept?.map(({ name }) => ({ name, body: '' })) };
}

export const PLACEHOLDER = /\$([1-9*$])/g;

/** `$1` to `$9` are the words typed after the alias, `$*` is all of them, and `$$` is a dollar sign. */
export function fillIn(command: string, typed: string): string {
  const words = typed.split(/\s+/);
  return command.replace(PLACEHOLDER, (_whole, mark: string) => {
    if (mark === '$') return '$';
    return mark === '*' ? typed : (words[Number(mark) - 1] ?? '');
  });
}

function list({ world, actor }: Call): void {
  const items = (world.get(aliases, actor) ?? []).map(({ name, body }) => `${name}: ${body}`).toSorted();
  if (items.length === 0) world.reply(actor, 'There are no aliases yet. Try "alias ga get all".', {}, topic);
  else world.show(actor, { kind: 'list', topic, title: 'Your aliases:', items });
}

function noSuchAlias(typed: string): Refusal {
  return refuse('There is no alias "{typed}". Type "alias" to see yours.', { typed });
}

function define({ world, actor }: Call, name: string, body: string): Refusal | void {
  if (!/^\p{L}[\p{L}\p{N}-]*$/u.test(name) || name.length > LIMITS.name) {
    return refuse("An alias's name starts with a letter, and has at most {name} letters and digits.", LIMITS);
  }
  if (RESERVED.has(name)) return refuse('"{name}" always keeps its own meaning. Choose another name.', { name });
  if (body.length > LIMITS.body) return refuse('An alias holds at most {body} letters.', LIMITS);
  const others = (world.get(aliases, actor) ?? []).filter((each) => each.name !== name);
  if (others.length >= LIMITS.aliases) {
    return refuse('There is room for {aliases} aliases. Remove one with "unalias NAME".', LIMITS);
  }
  world.set(aliases, actor, [...others, { name, body }]);
  return world.reply(actor, '"{name}" now means: {body}', { name, body }, topic);
}

export const alias = command({
  syntax: 'alias',
  aliases: ['aliases'],
  group: 'You',
  role: 'player',
  essential: true,
  freeText: 'whole',
  help: 'Give a short name to one or more commands. After "alias ga get all", typing "ga" gets everything. In "alias gift give $1 to $2;smile $2", $1 and $2 are the words typed after "gift", and $* would be all of them. "alias" alone lists yours.',
  run: list,
  also: [
    form('alias <name:word> <commands:text?>', ({ world, actor, name: typed, commands }) => {
      const name = typed.toLowerCase();
      if (commands !== undefined) return define({ world, actor }, name, commands);
      const body = aliasOf(world, actor, name);
      if (body === undefined) return noSuchAlias(typed);
      return world.reply(actor, '"{name}" means: {body}', { name, body }, topic);
    }),
  ],
});

export const unalias = command({
  syntax: 'unalias <name:word>',
  group: 'You',
  role: 'player',
  essential: true,
  help: 'Remove one of your aliases.',
  run({ world, actor, name: typed }) {
    const name = typed.toLowerCase();
    if (aliasOf(world, actor, name) === undefined) return noSuchAlias(typed);
    const others = world.get(aliases, actor)?.filter((each) => each.name !== name);
    world.set(aliases, actor, others);
    return world.reply(actor, 'The alias "{name}" is gone.', { name }, topic);
  },
});
