import {
  command,
  findCommand,
  form,
  inScope,
  objectDefOf,
  parseNaming,
  pickNamed,
  runCommand,
  wordFor,
  type Call,
  type Command,
  type Form,
} from '../../engine/index.ts';
import { listOfThings } from '../looking/index.ts';
import { drop, give, put, take } from './handling.ts';
import { looseThings } from './loose.ts';

const group = 'Things';

/** "get all chest" empties the chest, while "get all coin" gathers coins. */
function namesContainer({ world, actor }: Call, typed: string): boolean {
  const near = inScope({ world, actor, scope: 'near' });
  const containers = near.filter((thing) => /^container$|-corpse$/.test(objectDefOf(world, thing)?.type ?? ''));
  return pickNamed(world, actor, parseNaming(typed), containers).length > 0;
}

/** An everyday phrase for another feature's command, in the realms that have it. */
function phraseFor(verb: string, phrase: string): Form {
  return form(
    `${phrase} <thing:text>`,
    ({ world, actor, thing }) => runCommand(world, actor, `${verb} ${thing}`),
    ({ world, actor }) => findCommand(world, actor, verb)?.verb === verb,
  );
}

const getCommand = command({
  syntax: 'get <thing:lying*>',
  aliases: ['take', 'g'],
  group,
  role: 'player',
  help: 'Pick something up, or take it out of a container. "get all" takes everything, "get all.coin" every coin, and "get 2.coin" the second one.',
  when: (call, typed) => !(/^all /i.test(typed) && namesContainer(call, typed.slice('all '.length))),
  run: (call) => take(call, call.thing),
  also: [
    form('get <thing:inside*> [from] <container:near>', (call) => take(call, call.thing, call.container)),
    phraseFor('remove', 'get off'),
    form('get up', ({ world, actor }) => runCommand(world, actor, 'stand')),
  ],
});

const pickCommand = command({
  syntax: 'pick up <thing:lying*>',
  group,
  role: 'player',
  help: 'Pick something up, as "get" does.',
  run: (call) => take(call, call.thing),
  also: [form('pick <thing:lying*> up', (call) => take(call, call.thing))],
});

const dropCommand = command({
  syntax: 'drop <thing:carried*>',
  group,
  role: 'player',
  help: 'Put down something that you carry. "drop all" puts down everything.',
  run: (call) => drop(call, call.thing),
});

const putCommand = command({
  syntax: 'put <thing:carried*> [in|into|inside|on] <container:near>',
  group,
  role: 'player',
  help: 'Put something that you carry in a container.',
  run: (call) => put(call, call.thing, call.container),
  also: [
    phraseFor('wear', 'put on'),
    form('put down <thing:carried*>', (call) => drop(call, call.thing)),
    form('put <thing:carried*> down', (call) => drop(call, call.thing)),
  ],
});

const giveCommand = command({
  syntax: 'give <thing:carried*> [to] <person:here>',
  group,
  role: 'player',
  help: 'Hand something that you carry to someone in the room.',
  run: (call) => give(call, call.thing, call.person),
  also: [form('give <person:here> <thing:carried*>', (call) => give(call, call.thing, call.person))],
});

const inventoryCommand = command({
  syntax: 'inventory',
  aliases: ['i'],
  group,
  role: 'player',
  help: 'List what you carry.',
  run({ world, actor }) {
    const topic = 'inventory';
    const items = listOfThings(world, looseThings(world, actor));
    if (items.length === 0) return world.reply(actor, '{Actor} {are} not carrying anything.', {}, topic);
    const title = wordFor(world, actor, '{Actor} {are} carrying:', { actor });
    return world.show(actor, { kind: 'list', topic, title, items });
  },
});

export const commands: readonly Command[] = [
  getCommand,
  dropCommand,
  putCommand,
  pickCommand,
  giveCommand,
  inventoryCommand,
];
