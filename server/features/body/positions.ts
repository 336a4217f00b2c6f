import {
  form,
  Hook,
  refuse,
  Vocabulary,
  type Command,
  type Entity,
  type Refusal,
  type VerbSource,
  type World,
} from '../../engine/index.ts';
import { isAffected, isAwake, isInTown, positionOf, setPosition, townCommand } from '../sheet/index.ts';

const POSES = {
  standing: { alone: '{Actor} {stand} up.', placed: '{Actor} {stand} {where} {thing}.' },
  sitting: { alone: '{Actor} {sit} down.', placed: '{Actor} {sit} {where} {thing}.' },
  resting: { alone: '{Actor} {settle} down to rest.', placed: '{Actor} {rest} {where} {thing}.' },
  sleeping: { alone: '{Actor} {lie} down and {fall} asleep.', placed: '{Actor} {fall} asleep {where} {thing}.' },
} as const;
export type Pose = keyof typeof POSES;

/** Asked before a character sits, rests, sleeps or stands, perhaps on a thing. Whoever allows it may take note. */
export const settling = new Hook<{ readonly actor: Entity; readonly position: Pose; readonly on?: Entity }, Refusal>();

export function isSettled(world: World, character: Entity): boolean {
  return ['sitting', 'resting', 'sleeping'].includes(positionOf(world, character));
}

function whyStuck(world: World, actor: Entity): Refusal | undefined {
  const position = positionOf(world, actor);
  if (position === 'fighting') return refuse('{Actor} {are} in the middle of a fight!');
  if (position === 'sleeping' && isAffected(world, actor, 'sleep')) {
    return refuse('A magical sleep holds {actor:them} fast. It will wear off in time.');
  }
  if (position === 'standing' || isSettled(world, actor)) return undefined;
  return refuse('{Actor} {are} too badly hurt to move.');
}

interface Spot {
  readonly thing: Entity;
  readonly where: string;
}

function settle(world: World, actor: Entity, position: Pose, spot?: Spot): Refusal | void {
  const before = positionOf(world, actor);
  if (before === position && !spot) return refuse('{Actor} {are} {position} already.', { position });
  const refusal = whyStuck(world, actor) ?? world.ask(settling, { actor, position, on: spot?.thing });
  if (refusal) return refusal;
  const { alone, placed } = POSES[position];
  if (before === 'sleeping' && position !== 'sleeping') {
    setPosition(world, actor, position);
    world.tell('{Actor} {wake}.', { actor });
  }
  // Told before a sleeper's eyes close on the furniture.
  world.tell(spot ? placed : alone, { actor, ...spot });
  setPosition(world, actor, position);
  if (position === 'sleeping') world.reply(actor, 'Type "wake" to get up again.');
}

function poseCommand(verb: string, position: Pose, help: string): Command {
  const lead = `${verb} [${position === 'standing' ? 'up' : 'down'}]`;
  return townCommand({
    syntax: lead,
    group: 'Moving',
    role: 'player',
    help,
    run: ({ world, actor }) => settle(world, actor, position),
    also: [
      ...['at', 'in'].map((where) =>
        form(`${lead} ${where} <thing:lying>`, ({ world, actor, thing }) =>
          settle(world, actor, position, { thing, where }),
        ),
      ),
      form(`${lead} [on] <thing:lying>`, ({ world, actor, thing }) =>
        settle(world, actor, position, { thing, where: 'on' }),
      ),
    ],
  });
}

function rouse(world: World, actor: Entity, sleeper: Entity): Refusal | void {
  if (sleeper === actor) return settle(world, actor, 'standing');
  if (!isAwake(world, actor)) return refuse('{Actor} must wake up first. Type "wake".');
  if (isAwake(world, sleeper)) return refuse('{Sleeper} {are} awake already.', { sleeper });
  if (whyStuck(world, sleeper)) return refuse('{Sleeper} will not wake.', { sleeper });
  world.tell('{Actor} {give} {sleeper} a gentle shake.', { actor, sleeper });
  return settle(world, sleeper, 'standing');
}

const stand = poseCommand('stand', 'standing', 'Get to your feet.');

export const positionCommands: readonly Command[] = [
  poseCommand('sit', 'sitting', 'Sit down, on the floor or on some furniture.'),
  poseCommand('rest', 'resting', 'Take a rest, and heal twice as fast as on your feet.'),
  poseCommand('sleep', 'sleeping', 'Go to sleep, and heal four times as fast as on your feet. "wake" ends it.'),
  stand,
  townCommand({
    syntax: 'wake [up] <sleeper:here?>',
    group: 'Moving',
    role: 'player',
    help: 'Wake up and stand, or wake someone else.',
    run: ({ world, actor, sleeper = actor }) =>
      sleeper === actor && positionOf(world, actor) === 'standing'
        ? refuse('{Actor} {are} awake already.')
        : rouse(world, actor, sleeper),
  }),
];

const GETTING_UP = new Vocabulary([stand]);

/** A game table has its own `stand`, which must not keep someone who rests beside it on the floor. */
export const gettingUp: VerbSource = {
  layer: 'table',
  vocabulary: (world, actor) => (isSettled(world, actor) && isInTown(world, actor) ? GETTING_UP : undefined),
};

/** `home` always works, so it gets a resting character to their feet. */
export function getUpSilently(world: World, actor: Entity): void {
  if (isSettled(world, actor) && !whyStuck(world, actor)) setPosition(world, actor, 'standing');
}
