import { EnglishDraughts } from 'rapid-draughts/english';
import { perft } from '../../../dist/server/games/checkers/perft.js';
import { START } from '../../../dist/server/games/checkers/position.js';
import { timed } from '../cpu-time.mjs';

const DEPTH = 9;
const PUBLISHED_LEAVES = 3_963_680;
const ROUNDS = 3;
const LEAST_RATIO = 20;

// Through its engine, which skips the checks and conversions of its game class. Like ours, it plays no last move.
function peerPerft(engine, depth) {
  const { moves } = engine;
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    const next = engine.clone();
    next.move(move);
    leaves += peerPerft(next, depth - 1);
  }
  return leaves;
}

export function run(report) {
  const counters = {
    Mudwright: () => perft(START, DEPTH),
    'rapid-draughts': () => peerPerft(EnglishDraughts.setup().engine, DEPTH),
  };
  const [ours, peers] = Object.entries(counters).map(([name, count]) => {
    const rounds = Array.from({ length: ROUNDS }, () => timed(count));
    const wrong = rounds.find(({ result }) => result !== PUBLISHED_LEAVES);
    if (wrong) throw new Error(`${name} counted ${wrong.result} leaves, not ${PUBLISHED_LEAVES}.`);
    const rate = PUBLISHED_LEAVES / Math.min(...rounds.map(({ seconds }) => seconds));
    report.figure(
      `${name}: ${(rate / 1e6).toFixed(2)} million leaves a CPU second (depth ${DEPTH}, best of ${ROUNDS})`,
    );
    return rate;
  });
  report.target(`ratio ${(ours / peers).toFixed(1)} (${LEAST_RATIO} or more)`, ours / peers >= LEAST_RATIO);
}
