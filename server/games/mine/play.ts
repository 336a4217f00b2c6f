import {
  isOnline,
  refOf,
  refuse,
  type AreaDef,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { mineOf } from './ground.ts';
import { savedMiner } from './profiles.ts';
import { newMiner, restoreMiner, type Mine, type MineData, type Miner, type Site } from './rules/index.ts';
import { MINE_REALM, mineTrait } from './traits.ts';

/** How the player asked, which decides the shape of the reply and the advice in it. */
export type Via = 'key' | 'typed';

/** One miner's view of things, as they stand. It is a `Site` without bystanders. */
export interface Play extends Call, Site {
  readonly area: AreaDef;
  readonly via: Via;
}

export function minerOf(world: World, player: Entity, data: MineData, mine: Mine): Miner {
  const saved = world.get(savedMiner, player);
  if (!saved) return newMiner(data, mine);
  return restoreMiner(data, mine, saved.miner, saved.seed === mine.terrain.seed ? 'this-mine' : 'older-mine');
}

export function saveMiner({ world, mine }: Play, player: Entity, miner: Miner): void {
  world.set(savedMiner, player, { seed: mine.terrain.seed, miner });
}

export function playOf({ world, actor }: Call, via: Via = 'typed'): Play | undefined {
  const area = world.atlas.areaOf(String(actor.place));
  const data = area?.realm === MINE_REALM && actor.kind === 'player' ? mineTrait.of(area) : undefined;
  if (!area || !data) return undefined;
  const mine = mineOf(world, area.id, data);
  const miner = minerOf(world, actor, data, mine);
  return { world, actor, area, via, data, mine, miner, ref: refOf(actor), others: [] };
}

export function playing(call: Call, via: Via, rule: (play: Play) => Refusal | void): Refusal | void {
  const play = playOf(call, via);
  return play ? rule(play) : refuse('There is no mine to dig here. Type "home" to go back to the start.');
}

/** The other players in the mine. */
export function companyOf({ world, actor }: Call): Entity[] {
  return world.contents(actor.place).filter((other) => other !== actor && isOnline(world, other));
}

export interface Companion {
  readonly player: Entity;
  readonly miner: Miner;
}

export function companionsOf(play: Play): Companion[] {
  return companyOf(play).map((player) => ({ player, miner: minerOf(play.world, player, play.data, play.mine) }));
}
