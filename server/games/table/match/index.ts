import type { Feature } from '../../../engine/index.ts';
import { gameNamed, type Game } from '../game.ts';
import { furniture } from '../prototype.ts';
import { tableFor } from '../table.ts';
import { thinkingJob } from './computer.ts';
import { loadingJob } from './loading.ts';
import { Match } from './match.ts';

/** Makes a board game playable: as the prototype `games:NAME`, and on any object with the trait `game: NAME`. */
export function tableGame<State, Move>(game: Game<State, Move>): Feature {
  const jobs = { thinking: thinkingJob(game), loading: loadingJob(game) };
  return {
    ...furniture(game, 'board', game.pack(game.start)),
    jobs: Object.values(jobs),
    listeners: [
      gameNamed.listen((_, { name }) => (name === game.name ? game : undefined)),
      tableFor.listen((world, { name, board }) =>
        name === game.name ? new Match(world, board, game, jobs) : undefined,
      ),
    ],
  };
}
