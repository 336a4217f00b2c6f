import type { Feature } from '../../../engine/index.ts';
import { gameNamed, type Game } from '../game.ts';
import { furniture } from '../prototype.ts';
import { tableFor } from '../table.ts';
import { thinkingJob } from './computer.ts';
import { Match } from './match.ts';

/** Makes a board game playable: as the prototype `games:NAME`, and on any object with the trait `game: NAME`. */
export function tableGame<State, Move>(game: Game<State, Move>): Feature {
  const thinking = thinkingJob(game);
  return {
    ...furniture(game, 'board', game.pack(game.start)),
    jobs: [thinking],
    listeners: [
      gameNamed.listen((_, { name }) => (name === game.name ? game : undefined)),
      tableFor.listen((world, { name, board }) =>
        name === game.name ? new Match(world, board, game, thinking) : undefined,
      ),
    ],
  };
}
