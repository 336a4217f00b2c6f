import { here, homeRoom, isOnline, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import { masterOf } from '../groups/index.ts';
import { transport } from '../movement/index.ts';
import { adjustVitals, effectsOf, profileOf, removeEffect, setPosition, vitalsOf } from '../sheet/index.ts';
import { leaveCorpse } from './corpses.ts';
import { stopFighting } from './fighters.ts';
import { dying } from './hooks.ts';
import { lootUnasked } from './looting.ts';
import { loseExperience, rewardKill } from './rewards.ts';
import { narrate, TOPIC } from './wording.ts';
import { deathCost } from './worth.ts';

/** Midgaard's, and that of SMAUG's Darkhaven. */
const ALTARS = ['3054', '21194'];

function wakingRoom(world: World): RoomDef {
  const { atlas } = world;
  return (
    ALTARS.flatMap((vnum) => atlas.rooms.candidates(vnum)).find(({ id }) => atlas.areaOf(id)?.numbered) ??
    homeRoom(world)
  );
}

function revive(world: World, player: Entity): void {
  loseExperience(world, player, deathCost(profileOf(world, player).experience));
  const where = here(world, player).name;
  leaveCorpse(world, player);
  for (const { name } of effectsOf(world, player)) removeEffect(world, player, name);
  adjustVitals(world, player, { hitPoints: 1 - vitalsOf(world, player).hitPoints });
  setPosition(world, player, 'resting');
  transport(world, player, wakingRoom(world), {
    leaves: "{Actor's} spirit drifts away.",
    arrives: '{Actor} {appear}, pale but alive.',
  });
  const advice =
    '{Actor} {wake}, weak but alive. Your things are with your corpse, at {where}. Rest a while, then "stand", go back and type "loot".';
  world.reply(player, advice, { where }, TOPIC);
}

export function die(world: World, victim: Entity, killer?: Entity): void {
  stopFighting(world, victim);
  world.emit(dying, { victim, killer });
  if (!world.entity(victim.id)) return;
  // A listener may have started another fight.
  stopFighting(world, victim);
  narrate(world, '{Victim} {are} dead!', { victim }, 'vital');
  if (victim.kind === 'player') return revive(world, victim);
  const victor = killer && world.entity(killer.id);
  if (victor) rewardKill(world, victor, victim);
  const corpse = leaveCorpse(world, victim);
  world.remove(victim);
  const looter = victor && (masterOf(world, victor) ?? victor);
  if (looter && isOnline(world, looter) && looter.place === corpse.place) lootUnasked(world, looter, corpse);
}
