import { z } from 'zod';
import {
  ERASED_NAME,
  isRefusal,
  state,
  today,
  valuesSchema,
  WHOLE_WORLD,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { replay, unpacked, type FinishedGame } from '../table/index.ts';

const WAYPOINT_EVERY = 10;

const packedSchema = z.object({ values: valuesSchema.readonly(), notes: z.unknown().optional() });

const storedSchema = z.object({
  number: z.number(),
  game: z.string(),
  start: packedSchema,
  /** Positions along the way, so that showing a late move need not play the whole game again. */
  waypoints: z.array(packedSchema.extend({ ply: z.number() })),
  moves: z.array(z.string()).readonly(),
  seats: z.array(
    z.object({
      name: z.string(),
      /** A name can pass to a new character, but an id never does. Absent for the computer. */
      player: z.number().optional(),
      /** That player's game before this one. The chain stands in for a list that would only grow. */
      previous: z.number().optional(),
    }),
  ),
  /** A seat. Absent in a draw. */
  winner: z.number().optional(),
  reason: z.string(),
  date: z.string().optional(),
});

export type StoredGame = Readonly<z.infer<typeof storedSchema>>;

const storedGame = state<StoredGame>('records.game', storedSchema);

/** The number of the latest game: a player's own, or the whole world's. */
const latestGame = state('records.latest', z.number());

// Text, because a bare number as an owner means an entity.
const ownerFor = (number: number): string => `game/${number}`;

export function gameNumbered(world: World, number: number | undefined): StoredGame | undefined {
  return number === undefined ? undefined : world.get(storedGame, ownerFor(number));
}

function waypointsOf({ game, start, moves }: FinishedGame): StoredGame['waypoints'] {
  const first = unpacked(game, start);
  if (isRefusal(first)) return [];
  return replay(game, first, moves).states.flatMap((position, ply) =>
    ply > 0 && ply % WAYPOINT_EVERY === 0 ? { ply, values: game.pack(position), notes: game.notes?.(position) } : [],
  );
}

export function keep(world: World, finished: FinishedGame): void {
  const { game, start, moves, contestants, outcome } = finished;
  const number = (world.get(latestGame, WHOLE_WORLD) ?? 0) + 1;
  world.set(storedGame, ownerFor(number), {
    number,
    game: game.name,
    start,
    waypoints: waypointsOf(finished),
    moves,
    seats: contestants.map(({ name, player }) => ({
      name,
      player: player?.id,
      previous: player && world.get(latestGame, player),
    })),
    winner: outcome.winner,
    reason: outcome.reason,
    date: today(world),
  });
  world.set(latestGame, WHOLE_WORLD, number);
  for (const { player } of contestants) if (player) world.set(latestGame, player, number);
}

/** One player's games, or else everyone's, the newest first. */
export function recentGames(world: World, most: number, player?: Entity): StoredGame[] {
  const before = ({ number, seats }: StoredGame): number | undefined =>
    player ? seats.find((seat) => seat.player === player.id)?.previous : number - 1;
  const games: StoredGame[] = [];
  let game = gameNumbered(world, world.get(latestGame, player ?? WHOLE_WORLD));
  for (; game && games.length < most; game = gameNumbered(world, before(game))) games.push(game);
  return games;
}

/** The games stay, as they are the opponents' too. */
export function forgetName(world: World, player: Entity): void {
  for (const game of recentGames(world, Infinity, player)) {
    const seats = game.seats.map((seat) => (seat.player === player.id ? { name: ERASED_NAME } : seat));
    world.set(storedGame, ownerFor(game.number), { ...game, seats });
  }
}

export function pairingOf({ seats }: StoredGame): string {
  return seats.map(({ name }) => name).join(' against ');
}

/** "Ada won", or "drawn". */
export function verdictOf({ seats, winner }: StoredGame): string {
  return winner === undefined ? 'drawn' : `${seats[winner]?.name ?? 'someone'} won`;
}
