import { Dice, isRefusal } from '../../../server/engine/index.ts';
import { chess } from '../../../server/games/chess/index.ts';

export const OPENING = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -';

/** A refusal's words, or nothing for any other result. */
export function why(result) {
  return isRefusal(result) ? result.refused.replace(/\{(\w+)\}/g, (_, slot) => result.slots[slot]) : undefined;
}

function accepted(result) {
  if (isRefusal(result)) throw new Error(why(result));
  return result;
}

export const at = (fen) => accepted(chess.fen.read(fen));

/** Goes through the five values and the stored notes at each move, as a table does. */
export function after(state, line) {
  return line.split(' ').reduce((before, text) => {
    const next = chess.play(before, accepted(chess.parseMove(before, text)).move);
    return accepted(chess.unpack(chess.pack(next), JSON.parse(JSON.stringify(chess.notes(next)))));
  }, state);
}

/** Takes every chance to castle or capture en passant, which chance alone would seldom do. */
export function randomGame(seed, plies, start = chess.start) {
  const dice = Dice.seeded(seed);
  const [states, moves] = [[start], []];
  for (let state = start; moves.length < plies && !chess.outcome(state); states.push(state)) {
    const rare = chess.moves(state).filter((move) => /castles|en passant/.test(chess.narrate(state, move)));
    const move = dice.pick(rare) ?? dice.pick(chess.moves(state));
    moves.push(move);
    state = chess.play(state, move);
  }
  return { states, moves };
}
