import { here, playerConnected, travelled, type Entity, type Feature, type World } from '../../engine/index.ts';
import { fightBegun, roundFought } from '../combat/index.ts';
import { roomLineOf } from '../looking/index.ts';
import { creatureTurn, isInTown, ticked } from '../sheet/index.ts';
import { AGGRESSIONS, menace, watchForPrey } from './aggression.ts';
import { BONDS, callForHelp } from './assisting.ts';
import { lineFor, rouse, settle } from './posture.ts';
import { scavenge } from './scavenging.ts';
import { hasLevel, isIdle } from './temper.ts';
import { noteBorder, pineForHome, wander } from './wandering.ts';

export { litterNear, pickUp } from './scavenging.ts';
export { hasOwnWill, isFairGame, isIdle, setUpon } from './temper.ts';

const HELP = `Creatures have lives of their own. Some wander about, some pick up what you drop, and some come to help a friend in a fight.

A few attack on sight. They leave you alone if you are more than five levels above them, if they cannot see you, or if you are in a safe room or seated at a game table.

Guards keep the peace, and side against whoever in a fight is the more wicked. Look after your purse near thieves!`;

function takeTurn(world: World, creature: Entity): true | undefined {
  if (!isIdle(world, creature)) return undefined;
  watchForPrey(world, here(world, creature), [creature]);
  return (
    settle(world, creature) ??
    scavenge(world, creature) ??
    (hasLevel(world, creature) ? wander(world, creature) : undefined)
  );
}

function noteArrival(world: World, character: Entity): void {
  const room = world.entity(character.id) && world.roomOf(character);
  if (!room || !isInTown(world, character)) return;
  watchForPrey(world, room, character.kind === 'player' ? world.contents(room) : [character]);
}

/** What creatures do of their own accord. */
export const creatures: Feature = {
  name: 'creatures',
  timers: [menace],
  listeners: [
    creatureTurn.listen((world, { creature }) => (world.entity(creature.id) ? takeTurn(world, creature) : undefined)),
    playerConnected.listen((world, { player }) => noteArrival(world, player)),
    travelled.listen((world, { actor, from, to }) => {
      if (actor.kind === 'mobile' && world.entity(actor.id)) noteBorder(world, actor, from, to);
      noteArrival(world, actor);
    }),
    ticked.listen((world, { character }) => (character.kind === 'mobile' ? pineForHome(world, character) : undefined)),
    fightBegun.listen((world, { attacker, victim }) => {
      for (const fighter of [attacker, victim]) if (world.entity(fighter.id)) rouse(world, fighter);
    }),
    roundFought.listen((world, { character }) => callForHelp(world, character)),
    roomLineOf.listen((world, { viewer, entity }) =>
      entity.kind === 'mobile' ? lineFor(world, viewer, entity) : undefined,
    ),
  ],
  helps: [{ keywords: ['creatures', 'monsters'], text: HELP }],
  understands: {
    'creature flag': ['sentinel', 'scavenger', ...AGGRESSIONS, 'stay-area', 'wimpy', 'indoors-only', 'outdoors-only'],
    'room flag': ['no-mob'],
    offence: [...Object.keys(BONDS), 'assist-players'],
  },
};
