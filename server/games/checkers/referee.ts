import { isRefusal, refuse, type Refusal } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import type { PartMove } from '../table/game.ts';
import { listedMoves, notationOf, pathOf, step, type Move } from './moves.ts';
import { BLACK, ownerOf, SIDES, type Position } from './position.ts';
import { has, neighbours, numberOf, rowOf, squareBetween } from './squares.ts';
import { readRoute, type Route } from './typed-squares.ts';

type Reading = { readonly move: Move } | PartMove | Refusal;

function oneOf(moves: readonly Move[]): string {
  return listInWords(moves.map(notationOf), 'or');
}

function startsWith(whole: readonly number[], start: readonly number[]): boolean {
  return start.every((square, index) => whole[index] === square);
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && startsWith(a, b);
}

/** Spells each jump as two steps: onto the enemy piece, and on past it. */
function inSteps(path: readonly number[]): number[] {
  return path.flatMap((square, index) => {
    const over = squareBetween(path[index - 1] ?? square, square);
    return over === undefined ? [square] : [over, square];
  });
}

function noPieceOn(square: number): Refusal {
  return refuse('There is no piece on {square}.', { square: numberOf(square) });
}

/** Why a piece that has no capture to make cannot go there. */
function faultOfStep(position: Position, [from, to, ...rest]: Route): string {
  const over = squareBetween(from, to);
  if (over === undefined && (rest.length > 0 || !has(neighbours(1 << from), to))) {
    return 'A piece moves one square diagonally, unless it captures.';
  }
  const forwards = rowOf(to) > rowOf(from) === (position.turn === BLACK);
  if (!forwards && !has(position.kings, from)) return 'Only a king can move backwards.';
  if (over === undefined || ownerOf(position, to) !== undefined) return `Square ${numberOf(to)} is not empty.`;
  return `There is no enemy piece on ${numberOf(over)} to jump over.`;
}

function whyIllegal(position: Position, legal: readonly Move[], route: Route): Refusal {
  const [from] = route;
  const owner = ownerOf(position, from);
  const square = numberOf(from);
  if (owner === undefined) return noPieceOn(from);
  if (owner !== position.turn) {
    return refuse("The piece on {square} is {owner}'s, and it is {side}'s turn.", {
      square,
      owner: SIDES[owner],
      side: SIDES[position.turn],
    });
  }
  const overrun = legal.find((move) => move.captured !== 0 && startsWith(route, pathOf(move)));
  if (overrun) return refuse('That capture ends sooner: play {move}.', { move: notationOf(overrun) });
  if (legal.some((move) => move.captured !== 0)) {
    return refuse('Capturing is compulsory. {Actor} must play {moves}.', { moves: oneOf(legal) });
  }
  const others = legal.filter((move) => move.from === from);
  const advice = others.length > 0 ? `That piece can play ${oneOf(others)}.` : 'Type "moves" for the legal moves.';
  return refuse('{fault} {advice}', { fault: faultOfStep(position, route), advice });
}

/** A capture that is typed a step at a time waits until it is whole. */
function readSteps(legal: readonly Move[], route: readonly number[]): Reading | undefined {
  const steps = inSteps(route);
  const fitting = legal.filter((move) => startsWith(inSteps(pathOf(move)), steps));
  if (fitting.length === 0) return undefined;
  const onward = fitting.map((move) => inSteps(pathOf(move)).slice(steps.length - 1, steps.length + 1));
  const move = fitting.find((_, index) => onward[index]?.length === 1);
  if (move) return { move };
  const commands = new Set(onward.map((next) => `"move ${next.map(numberOf).join('-')}"`));
  return {
    pending: steps.map(numberOf).join('-'),
    advice: `The capture is not finished. Go on with ${listInWords([...commands], 'or')}, or type "cancel".`,
  };
}

/** Reads a move at a refereed table. */
export function parseMove(position: Position, text: string, pending?: string): Reading {
  const route = readRoute(text);
  if (isRefusal(route)) return route;
  const legal = listedMoves(position);
  const whole = legal.find((move) => isSame(pathOf(move), route));
  const begun = pending === undefined ? undefined : readRoute(pending);
  if (begun && !isRefusal(begun) && begun.at(-1) === route[0]) {
    const reading = readSteps(legal, [...begun, ...route.slice(1)]);
    if (reading) return reading;
    if (!whole) {
      const moves = oneOf(legal.filter((move) => startsWith(inSteps(pathOf(move)), begun)));
      return refuse('That is not the next step of {moves}. Type "cancel" to start again.', { moves });
    }
  }
  if (whole) return { move: whole };

  const [from, to] = route;
  const between = route.length === 2 ? legal.filter((move) => move.from === from && move.to === to) : [];
  if (between.length > 1)
    return refuse('More than one path fits. Type it in full: {moves}.', { moves: oneOf(between) });
  if (between[0]) return { move: between[0] };

  const unfinished = legal.filter((move) => startsWith(pathOf(move), route));
  if (unfinished.length > 0) {
    return refuse('A capture must be carried through. Play {moves}.', { moves: oneOf(unfinished) });
  }
  return readSteps(legal, route) ?? whyIllegal(position, legal, route);
}

export function parseFreeMove(position: Position, text: string): Reading {
  const route = readRoute(text);
  if (isRefusal(route)) return route;
  const [from, to] = route;
  if (ownerOf(position, from) === undefined) return noPieceOn(from);
  if (route.length === 2 && has(neighbours(1 << from), to)) return { move: step(from, to) };
  return refuse(
    'At a free table a piece moves one diagonal step at a time. To capture, step onto the other piece and then on past it.',
  );
}
