import {
  form,
  mobileDefOf,
  occupy,
  refuse,
  seconds,
  type Call,
  type Command,
  type Refusal,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { levelOf, maximaOf, ROUND, townCommand, whyNotAtLeast } from '../sheet/index.ts';
import { die } from './death.ts';
import { isDown, stopFighting, switchOpponent } from './fighters.ts';
import { tryToFlee, wimpyAt } from './fleeing.ts';
import { scaled } from './formulas.ts';
import { surrendered } from './hooks.ts';
import { autoloot, loot } from './looting.ts';
import { opponentOf } from './opponent.ts';
import { attack, holdsBack } from './rounds.ts';
import { whyNotAttack } from './safety.ts';
import { conditionInWords, narrate, TOPIC } from './wording.ts';

const group = 'Fighting';
const NOT_FIGHTING = '{Actor} {are} not fighting anyone.';

const kill = townCommand({
  syntax: 'kill <victim:here>',
  aliases: ['attack', 'fight', 'hit'],
  group,
  role: 'player',
  help: 'Start a fight, or turn to another foe. It goes on by itself until one of you wins or flees. Try "consider" first.',
  run({ world, actor, victim }) {
    const refusal = whyNotAtLeast(world, actor, 'fighting') ?? whyNotAttack(world, actor, victim);
    if (refusal) return refusal;
    const current = opponentOf(world, actor);
    if (current === victim) return refuse('{Actor} {are} already fighting {victim}.', { victim });
    occupy(world, actor, ROUND);
    if (!current) return attack(world, actor, victim);
    narrate(world, '{Actor} {turn} to fight {victim}.', { actor, victim });
    return switchOpponent(world, actor, victim);
  },
});

/** By the most levels that the other may be above the one who asks. */
const VERDICTS = [
  [-10, 'would be no trouble at all'],
  [-5, 'would be very easy to beat'],
  [-2, 'should be easy to beat'],
  [1, 'would be a fair fight'],
  [4, 'would be a hard fight'],
  [9, 'would be too much without friends'],
] as const;

const consider = townCommand({
  syntax: 'consider <victim:here>',
  group,
  role: 'player',
  help: 'Judge how hard a fight would be, without starting it.',
  run({ world, actor, victim }) {
    const refusal = whyNotAttack(world, actor, victim);
    if (refusal) return refusal;
    const lead = levelOf(world, victim) - levelOf(world, actor);
    const verdict = VERDICTS.find(([most]) => lead <= most)?.[1] ?? 'would be far too strong';
    const slots = { victim, verdict, condition: conditionInWords(world, victim) };
    return world.reply(actor, '{Victim} {verdict}. {Victim:they} {are} {condition}.', slots, TOPIC);
  },
});

const flee = townCommand({
  syntax: 'flee [away]',
  aliases: ['run'],
  group,
  role: 'player',
  help: 'Try to run from a fight, by any way out. It may take a few tries, and it costs 10 experience.',
  run({ world, actor }) {
    if (!opponentOf(world, actor)) return refuse(NOT_FIGHTING);
    return tryToFlee(world, actor) ? undefined : occupy(world, actor, seconds(1));
  },
});

function setWimpy({ world, actor }: Call, points: number): Refusal | void {
  const most = scaled(maximaOf(world, actor).hitPoints, 1, 2);
  if (!Number.isInteger(points) || points < 0 || points > most)
    return refuse('Choose a number from 0 to {most}, which is half of your hit points.', { most });
  world.set(wimpyAt, actor, points || undefined);
  if (points === 0) return world.reply(actor, '{Actor} will flee only when you type "flee".');
  return world.reply(actor, '{Actor} will try to flee at {limit} or fewer.', { limit: counted(points, 'hit point') });
}

const wimpy = townCommand({
  syntax: 'wimpy <points:number?>',
  group,
  role: 'player',
  help: 'Flee without being told when your hit points fall this low. "wimpy" alone chooses a fifth of them, and "wimpy off" stops it.',
  run: (call) => setWimpy(call, call.points ?? scaled(maximaOf(call.world, call.actor).hitPoints, 1, 5)),
  also: [form('wimpy off', (call) => setWimpy(call, 0))],
});

const surrender = townCommand({
  syntax: 'surrender',
  group,
  role: 'player',
  spelledOut: true,
  // So that it works for someone who is too hurt for any other command.
  essential: true,
  help: 'Give in to your foe. A player always accepts, but few creatures do. If you are too hurt to move, it lets you die and wake somewhere safe.',
  run({ world, actor }) {
    if (actor.kind === 'player' && isDown(world, actor)) return die(world, actor);
    const foe = opponentOf(world, actor);
    if (!foe) return refuse(NOT_FIGHTING);
    const isPlea = actor.kind === 'player' && foe.kind === 'mobile';
    if (isPlea && !mobileDefOf(world, foe)?.programs?.some(({ trigger }) => trigger === 'surrender'))
      return refuse('{Foe} {take} no notice. Type "flee" to run away.', { foe });
    narrate(world, '{Actor} {surrender} to {foe}.', { actor, foe });
    stopFighting(world, actor);
    return isPlea ? world.emit(surrendered, { player: actor, creature: foe }) : undefined;
  },
});

function setAssisting({ world, actor }: Call, choice: 'on' | 'off'): void {
  world.set(holdsBack, actor, choice === 'off' || undefined);
  const effect = choice === 'on' ? 'join in' : 'stay out of';
  world.reply(actor, "Autoassist is {choice}: you {effect} your group's fights.", { choice, effect });
}

const autoassist = townCommand({
  syntax: 'autoassist',
  group,
  role: 'player',
  help: "Choose whether you join in your group's fights without being asked. It starts on.",
  run: (call) => setAssisting(call, call.world.get(holdsBack, call.actor) ? 'on' : 'off'),
  also: [
    form('autoassist on', (call) => setAssisting(call, 'on')),
    form('autoassist off', (call) => setAssisting(call, 'off')),
  ],
});

export const commands: readonly Command[] = [kill, consider, flee, wimpy, surrender, loot, autoloot, autoassist];
