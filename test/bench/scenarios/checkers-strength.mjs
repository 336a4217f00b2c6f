import { Dice } from '../../../dist/server/engine/index.js';
import { checkers } from '../../../dist/server/games/checkers/index.js';
import { computer, match, randomMover } from '../../games/checkers/match.mjs';
import { timed } from '../cpu-time.mjs';

const GAMES = 50;
const LEAST_SHARE = 0.9;

const inWords = ({ won, drawn, lost }) => `${won} won, ${drawn} drawn, ${lost} lost`;

export function run(report) {
  const thinking = [];
  const hard = (history, dice) => {
    const { result, seconds } = timed(() => computer(checkers, 'hard')(history, dice));
    thinking.push(seconds * 1000);
    return result;
  };

  const random = match(checkers, Dice, [hard, randomMover(checkers)], GAMES);
  report.target(`hard against a random mover: ${inWords(random)} (no loss)`, random.lost === 0);

  const easy = match(checkers, Dice, [hard, computer(checkers, 'easy')], GAMES);
  const share = (easy.won + easy.drawn / 2) / GAMES;
  report.target(
    `hard against easy: ${inWords(easy)}, ${Math.round(share * 100)}% of the points (${LEAST_SHARE * 100}% or more)`,
    share >= LEAST_SHARE,
  );

  const mean = thinking.reduce((total, time) => total + time) / thinking.length;
  const longest = Math.max(...thinking);
  report.target(
    `hard's CPU time for a move: ${mean.toFixed(0)} ms on average, ${longest.toFixed(0)} ms at most (under 1000)`,
    longest < 1000,
  );
}
