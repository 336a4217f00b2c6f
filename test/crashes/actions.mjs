// What the players do, and what each deed must change. The sums are worked out here, and not by the server's code.
// An action has a `line` to type, the reply that says it is `done`, and the `changes` that it may make: one, or for a
// bet one for each result, of which `chosen` picks by the reply. No two actions under way share one of their `locks`.
import { Chess } from 'chess.js';

export const TRADERS = ['Ada', 'Bea', 'Cal', 'Dov'];
export const CHESS_PLAYERS = { w: 'Wyn', b: 'Blake' };
export const GEMS = { amber: 20, beryl: 21, coral: 22, garnet: 23, jade: 24, opal: 25, pearl: 26, topaz: 27 };
const WARES = [...Object.keys(GEMS), 'loaf'];
const LOAF = { price: 6, resale: 3, most: 3 };
const SLOTS = { cost: 10, pair: 5, growth: 1, restart: 750 };

/** Each action but `loot` shows one such line to everyone in the room. */
export const DEED = /^(\w+) (?:gives?|buys?|sells?|picks? up|drops?|spins|pay|(?:is|are) dead|plays?)\b/;

const coins = (name, amount) => [`coins of ${name}`, amount];
const moved = (ware, from, to, count = 1) => [
  [`${ware} with ${from}`, -count],
  [`${ware} with ${to}`, count],
];
const heldBy = (ledger, holder, wares = WARES) => wares.filter((ware) => ledger.count(`${ware} with ${holder}`) > 0);
const gemsOf = (ledger, holder) => heldBy(ledger, holder, Object.keys(GEMS));
const allMoved = (ledger, from, to) =>
  heldBy(ledger, from).flatMap((ware) => moved(ware, from, to, ledger.count(`${ware} with ${from}`)));

function giveCoins({ name, other, dice }) {
  const amount = dice.between(2, 99);
  const change = [coins(name, -amount), coins(other, amount)];
  return { kind: 'give coins', line: `give ${amount} coins to ${other}`, done: /^You give/, changes: [change] };
}

function giveThing({ name, other, dice, ledger }) {
  const gem = dice.pick(gemsOf(ledger, name));
  const changes = [moved(gem, name, other)];
  return gem && { kind: 'give a thing', line: `give ${gem} to ${other}`, done: /^You give/, changes, locks: [other] };
}

function drop({ name, dice, ledger }) {
  const gem = dice.pick(gemsOf(ledger, name));
  return gem && { kind: 'drop', line: `drop ${gem}`, done: /^You drop/, changes: [moved(gem, name, 'the floor')] };
}

function get({ name, dice, ledger }) {
  const gem = dice.pick(gemsOf(ledger, 'the floor'));
  const changes = [moved(gem, 'the floor', name)];
  return gem && { kind: 'get', line: `get ${gem}`, done: /^You pick up/, changes, locks: [gem] };
}

function buy({ name, dice, ledger }) {
  const gem = dice.pick(gemsOf(ledger, 'the baker'));
  if (!gem && ledger.count(`loaf with ${name}`) >= LOAF.most) return undefined;
  const change = gem
    ? [...moved(gem, 'the baker', name), coins(name, -GEMS[gem])]
    : [[`loaf with ${name}`, 1], coins(name, -LOAF.price)];
  return { kind: 'buy', line: `buy ${gem ?? 'loaf'}`, done: /^You buy/, changes: [change], locks: gem ? [gem] : [] };
}

function sell({ name, dice, ledger }) {
  const ware = dice.pick(heldBy(ledger, name));
  const change =
    ware === 'loaf'
      ? [[`loaf with ${name}`, -1], coins(name, LOAF.resale)]
      : [...moved(ware, name, 'the baker'), coins(name, GEMS[ware])];
  return ware && { kind: 'sell', line: `sell ${ware}`, done: /^You sell/, changes: [change] };
}

function gamble({ name, ledger }) {
  const pot = `jackpot of ${name}`;
  const jackpot = ledger.count(pot);
  const results = [
    ['nothing', 0, SLOTS.growth],
    [`${SLOTS.pair} coins`, SLOTS.pair, SLOTS.growth],
    ['the jackpot', jackpot, SLOTS.restart - jackpot],
  ];
  return {
    kind: 'gamble',
    line: `pull ${TRADERS.indexOf(name) + 1}`,
    done: /^You pay/,
    changes: results.map(([, prize, growth]) => [coins(name, prize - SLOTS.cost), [pot, growth]]),
    chosen: (reply) => results.findIndex(([words]) => reply.includes(`win ${words}`)),
  };
}

function die({ name, ledger }) {
  const change = [...allMoved(ledger, name, `the corpse of ${name}`), [`corpses of ${name}`, 1]];
  return { kind: 'die', line: 'say farewell', done: /^You are dead/, changes: [change], locks: [name] };
}

function loot({ name, ledger }) {
  const change = allMoved(ledger, `the corpse of ${name}`, name);
  return change.length > 0 && { kind: 'loot', line: 'loot', done: /^You take/, changes: [change], isQuiet: true };
}

const COMMON = [giveCoins, giveThing, get, buy, sell, gamble];
const TRADES = [...COMMON, ...COMMON, giveThing, giveThing, drop, die];

/** Nothing, if what came up cannot be done now. */
export function trade(name, ledger, dice) {
  const turn = { name, ledger, dice, other: dice.pick(TRADERS.filter((each) => each !== name)) };
  const action = loot(turn) || dice.pick(TRADES)(turn);
  return action && { locks: [], ...action };
}

export const position = (fen) => `position ${fen}`;

/** A legal move that does not end the game, if there is one and it is this player's turn. */
export function movePiece(name, fen, dice) {
  const chess = new Chess(fen);
  if (CHESS_PLAYERS[chess.turn()] !== name) return undefined;
  const move = dice.pick(chess.moves());
  chess.move(move);
  if (chess.isGameOver()) return undefined;
  const change = [
    [position(fen), -1],
    [position(chess.fen()), 1],
  ];
  const line = `move ${move}`;
  return { kind: 'move a piece', line, done: /^You play/, changes: [change], locks: ['the board'], fen: chess.fen() };
}
