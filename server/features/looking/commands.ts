import { command, directionCalled, form, here, showPlace, type Command } from '../../engine/index.ts';
import { joinText } from '../../protocol/text.ts';
import { doorState, isShut, isVeiled } from '../doors/index.ts';
import { entrancesOf, exitsOf, targetOf } from '../movement/index.ts';
import { nameSeen } from './describing.ts';
import { lookAtScenery, lookTowards, meansScenery } from './scenery.ts';
import { examine, lookAt, lookInside } from './things.ts';

const group = 'Looking';

const lookCommand = command({
  syntax: 'look',
  aliases: ['l'],
  group,
  role: 'player',
  help: 'Look around you, or at a thing, a person or a direction. Words in a description can often be looked at too.',
  run: ({ world, actor }) => showPlace(world, actor),
  also: [
    form(
      'look [at] <direction:direction>',
      (call) => lookTowards(call, call.direction),
      (_, typed) => directionCalled(typed.toLowerCase()) !== undefined,
    ),
    form('look in|into|inside <container:any>', (call) => lookInside(call, call.container)),
    form('look [at|in|into] <detail:words>', (call) => lookAtScenery(call, call.detail), meansScenery),
    form('look [at] <thing:any>', (call) => lookAt(call, call.thing)),
  ],
});

const exitsCommand = command({
  syntax: 'exits',
  group,
  role: 'player',
  help: 'List the ways out of here, and where each one leads.',
  run({ world, actor }) {
    const room = here(world, actor);
    const exits = exitsOf(world, room).flatMap((exit) => {
      const beyond = targetOf(world, exit);
      if (!beyond || isVeiled(world, actor, room, exit)) return [];
      return [
        joinText(
          [exit.direction, isShut(doorState(world, room, exit.direction)) ? 'closed' : nameSeen(world, actor, beyond)],
          ': ',
        ),
      ];
    });
    const entrances = entrancesOf(world, room).map(({ name, to }) =>
      joinText([`enter ${name}`, nameSeen(world, actor, to)], ': '),
    );
    const items = [...exits, ...entrances];
    if (items.length > 0) world.show(actor, { kind: 'list', topic: 'exits', title: 'Ways out:', items });
    else world.reply(actor, 'There is no way out of here. Type "home" to go back to the start.', {}, 'exits');
  },
});

const examineCommand = command({
  syntax: 'examine <detail:words>',
  aliases: ['x', 'read'],
  group,
  role: 'player',
  help: 'Look closely at something, and see what is inside it.',
  when: meansScenery,
  run: (call) => lookAtScenery(call, call.detail),
  also: [form('examine <thing:any>', (call) => examine(call, call.thing))],
});

export const commands: readonly Command[] = [lookCommand, exitsCommand, examineCommand];
