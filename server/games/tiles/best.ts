import { z } from 'zod';
import { nameOf, state } from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import { areaSlot, getIn, setIn, type Play } from './runs.ts';

const LISTED = 10;

const ownBest = areaSlot('tiles.own-best', z.number());
/** By area. Of two with as many steps, the earlier comes first. */
const bestRuns = state('tiles.best', z.array(z.object({ player: z.number(), steps: z.number() })));

export function bestOf({ world, actor, area }: Play): number | undefined {
  return getIn(world, ownBest, actor, area.id);
}

export function recordWin(play: Play, steps: number): void {
  const { world, actor, area } = play;
  if (steps >= (bestOf(play) ?? Infinity)) return;
  setIn(world, ownBest, actor, area.id, steps);
  const others = (world.get(bestRuns, area.id) ?? []).filter(
    ({ player }) => player !== actor.id && world.entity(player),
  );
  const ranked = [...others, { player: actor.id, steps }].toSorted((a, b) => a.steps - b.steps);
  world.set(bestRuns, area.id, ranked.slice(0, LISTED));
}

export function bestView({ world, area }: Play): View {
  const rows = (world.get(bestRuns, area.id) ?? []).flatMap(({ player, steps }) => {
    const winner = world.entity(player);
    return winner ? [[nameOf(world, winner), String(steps)]] : [];
  });
  if (rows.length === 0) return { kind: 'sentence', topic: 'score', text: 'Nobody has won here yet.' };
  return {
    kind: 'table',
    topic: 'score',
    title: `Fewest steps in ${plain(area.name)}`,
    columns: ['Player', 'Steps'],
    rows,
  };
}
