import { z } from 'zod';
import { state, type Entity, type World } from '../../engine/index.ts';
import type { FinishedGame } from '../table/index.ts';

export const FIRST_RATING = 1200;
/** Elo's K: the most that one game can move a rating. */
const MOST_AT_STAKE = 32;

const standingSchema = z.object({
  game: z.string(),
  rating: z.number(),
  won: z.number(),
  drawn: z.number(),
  lost: z.number(),
});

type Standing = Readonly<z.infer<typeof standingSchema>>;

/** On a player, so that it goes when they do: one standing for each kind of game. */
const standings = state<readonly Standing[]>('records.standings', z.array(standingSchema));

export interface Rung {
  readonly player: Entity;
  readonly standing: Standing;
}

function standingOf(world: World, player: Entity, game: string): Standing | undefined {
  return world.get(standings, player)?.find((standing) => standing.game === game);
}

/** `score` is 1 for a win, a half for a draw and 0 for a loss. */
function settle(world: World, { player, standing }: Rung, score: number, change: number): void {
  const next = {
    game: standing.game,
    rating: standing.rating + change,
    won: standing.won + Number(score === 1),
    drawn: standing.drawn + Number(score === 0.5),
    lost: standing.lost + Number(score === 0),
  };
  const others = world.get(standings, player)?.filter(({ game }) => game !== standing.game) ?? [];
  world.set(standings, player, [...others, next]);
}

/** Moves the ratings, if it was a fair game of two people who each made a move. */
export function rate(world: World, { game, contestants, moves, outcome, isFair }: FinishedGame): void {
  const [first, second] = contestants.map(({ player }) => player);
  if (!game.rated || !isFair || contestants.length !== 2 || moves.length < 2) return;
  if (first?.kind !== 'player' || second?.kind !== 'player' || first.id === second.id) return;
  const unrated = { game: game.name, rating: FIRST_RATING, won: 0, drawn: 0, lost: 0 };
  const rungOf = (player: Entity): Rung => ({ player, standing: standingOf(world, player, game.name) ?? unrated });
  const [one, other] = [rungOf(first), rungOf(second)];
  const score = outcome.winner === undefined ? 0.5 : Number(outcome.winner === 0);
  const expected = 1 / (1 + 10 ** ((other.standing.rating - one.standing.rating) / 400));
  const change = Math.round(MOST_AT_STAKE * (score - expected));
  settle(world, one, score, change);
  settle(world, other, 1 - score, -change);
}

/** All who have a rating in that game, the highest first. */
export function rungsOf(world: World, game: string): Rung[] {
  const rungs = world.ownersOf(standings).flatMap((id) => {
    const player = world.entity(id);
    const standing = player && standingOf(world, player, game);
    return standing ? [{ player, standing }] : [];
  });
  return rungs.toSorted((a, b) => b.standing.rating - a.standing.rating);
}
