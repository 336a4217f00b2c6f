import {
  hasRole,
  occupy,
  refuse,
  seconds,
  travelled,
  type Call,
  type Feature,
  type Refusal,
} from '../../engine/index.ts';
import { whyUnlearned } from '../growth/index.ts';
import { unnoticed } from '../movement/index.ts';
import {
  addEffect,
  effectsOf,
  grant,
  hasEffect,
  isAffected,
  isInTown,
  levelOf,
  positionOf,
  removeEffect,
  townCommand,
  trySkill,
  whyNotAtLeast,
} from '../sheet/index.ts';
import { said } from '../speech/index.ts';

const group = 'Moving';
const UNSEEN_WAYS = ['sneak', 'hide', 'invisible'];

const ARTS = {
  sneak: {
    already: '{Actor} {are} sneaking already. Type "visible" to stop.',
    success: '{Actor} {begin} to move without a sound.',
    failure: '{Actor} {try} to tread softly, but {actor:their} feet are too loud. Try again.',
    wearsOff: '{Actor} {stop} sneaking.',
  },
  hide: {
    already: '{Actor} {are} hidden already. Type "visible" to come out.',
    success: '{Actor} {slip} out of sight.',
    failure: '{Actor} cannot find a good place to hide. Try again.',
    wearsOff: '{Actor} {come} out of hiding.',
  },
} as const;

function practise({ world, actor }: Call, art: keyof typeof ARTS, hours: number): Refusal | void {
  const { already, success, failure, wearsOff } = ARTS[art];
  if (isAffected(world, actor, art)) return refuse(already);
  if (positionOf(world, actor) === 'fighting') return refuse('{Actor} cannot do that in the middle of a fight.');
  const refusal =
    whyNotAtLeast(world, actor, art === 'sneak' ? 'standing' : 'resting') ?? whyUnlearned(world, actor, art);
  if (refusal) return refusal;
  occupy(world, actor, seconds(1));
  if (!trySkill(world, actor, art)) return world.reply(actor, failure);
  addEffect(world, actor, { name: art, level: levelOf(world, actor), hours, modifiers: [grant(art)], wearsOff });
  return world.reply(actor, success);
}

function leaveHiding({ world, actor }: Call): void {
  if (!hasEffect(world, actor, 'hide')) return;
  removeEffect(world, actor, 'hide');
  if (isInTown(world, actor)) world.reply(actor, ARTS.hide.wearsOff);
}

const sneak = townCommand({
  syntax: 'sneak',
  group,
  role: 'player',
  help: 'Try to move quietly, so that nobody is told when you come and go. It lasts an hour for each of your levels.',
  run: (call) => practise(call, 'sneak', levelOf(call.world, call.actor)),
});

const hide = townCommand({
  syntax: 'hide',
  group,
  role: 'player',
  help: 'Try to hide where you are. You stay hidden until you move, speak or fight.',
  run: (call) => practise(call, 'hide', -1),
});

const visible = townCommand({
  syntax: 'visible',
  group,
  role: 'player',
  help: 'Stop sneaking, hiding and being invisible.',
  run({ world, actor }) {
    const ending = effectsOf(world, actor).filter(({ modifiers }) =>
      modifiers.some(({ grants }) => grants?.flags.some((flag) => UNSEEN_WAYS.includes(flag))),
    );
    for (const { name } of ending) removeEffect(world, actor, name);
    if (UNSEEN_WAYS.some((flag) => isAffected(world, actor, flag))) {
      return world.reply(
        actor,
        'Something that {actor} {wear}, or {actor:their} own nature, still keeps {actor:them} from notice.',
      );
    }
    return ending.length > 0
      ? world.reply(actor, '{Actor} can be seen and heard again.')
      : refuse('{Actor} {are} in plain sight already.');
  },
});

export const stealth: Feature = {
  name: 'stealth',
  commands: [sneak, hide, visible],
  listeners: [
    unnoticed.listen(
      (world, { viewer, actor }) =>
        (isAffected(world, actor, 'sneak') && isInTown(world, viewer) && !hasRole(world, viewer, 'builder')) ||
        undefined,
    ),
    travelled.listen((world, { actor }) => leaveHiding({ world, actor })),
    said.listen((world, { actor }) => leaveHiding({ world, actor })),
  ],
  understands: { affect: ['sneak'] },
  helps: [
    {
      keywords: ['stealth'],
      text: 'With the right skills, "sneak" lets you come and go unnoticed, and "hide" keeps you out of sight while you stay still and quiet. "visible" ends both, and invisibility too. Some creatures can see you all the same.',
    },
  ],
};
