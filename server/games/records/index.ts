import { erasing, exporting, type Feature, type World } from '../../engine/index.ts';
import { gameFinished, type FinishedGame } from '../table/index.ts';
import { forgetName, keep, recentGames, verdictOf } from './archive.ts';
import { history } from './history.ts';
import { ladder } from './ladder.ts';
import { games } from './live.ts';
import { FIRST_RATING, rate } from './ratings.ts';
import { stepping } from './stepping.ts';

const HELP = [
  '"games" lists the boards in use all over the world. "games 2" takes you to number 2 to watch, unless it is in a ' +
    'private room or inside an adventure.',
  'Every finished board game is kept, if a move was made. "history" lists your latest games, "history Ada" lists ' +
    'Ada\'s, and "history all" lists everyone\'s.',
  '"history 3" opens game 3. Then "next" (or "n", or just Enter) shows the next move, and "back" (or "b") the one ' +
    'before. "first", "last" and a move\'s number jump about; each player\'s turn counts as one move. "pdn" writes ' +
    'out a game of checkers for other programs, and "pgn" a game of chess. "done", or any other command, ends it.',
  `"ladder" shows the ratings. Everyone starts at ${FIRST_RATING}. The winner takes points from the loser, and takes ` +
    'more for beating a stronger player. A game counts if it is between two people, starts from the usual position, ' +
    'has a move by each, and nobody takes a hint. A guest who quits leaves the ladder.',
].join('\n\n');

function record(world: World, finished: FinishedGame): void {
  if (finished.moves.length === 0) return;
  keep(world, finished);
  rate(world, finished);
}

/** Finished games, ratings, and the list of games in play. */
export const records: Feature = {
  name: 'records',
  commands: [games, history, ladder],
  modes: [stepping],
  listeners: [
    gameFinished.listen(record),
    // The table comes first among the features, so a game that the player has just forfeited is among these.
    erasing.listen((world, { player }) => forgetName(world, player)),
    exporting.listen((world, { player }) => ({
      gamesPlayed: recentGames(world, Infinity, player).map((stored) => {
        const { number, game, date, seats, moves } = stored;
        return { number, game, date, players: seats.map(({ name }) => name), result: verdictOf(stored), moves };
      }),
    })),
  ],
  helps: [{ keywords: ['records', 'ratings', 'elo'], text: HELP }],
};
