import { allPlayers, command, form, nameOf, refuse, type Call, type Entity, type Refusal } from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { gameNumbered, pairingOf, recentGames, verdictOf } from './archive.ts';
import { startStepping, stepFor, stepsInWords } from './stepping.ts';
import { TOPIC } from './topic.ts';

const MOST_LISTED = 15;

/** One player's games, or else everyone's. */
function list({ world, actor }: Call, player?: Entity): void {
  const games = recentGames(world, MOST_LISTED, player);
  const [latest] = games;
  if (!latest) {
    if (!player) return world.reply(actor, 'Nobody has finished a game yet.', {}, TOPIC);
    const template = '{Player} {have} not finished a game yet. Type "history all" for everyone\'s games.';
    return world.reply(actor, template, { player }, TOPIC);
  }
  world.show(actor, {
    kind: 'table',
    topic: TOPIC,
    title: `${player ? plain(nameOf(world, player)) : 'Everyone'}'s latest games:`,
    columns: ['Number', 'Game', 'Players', 'Result', 'Date'],
    rows: games.map((game) => [
      String(game.number),
      game.game,
      pairingOf(game),
      `${verdictOf(game)}: ${game.reason}`,
      game.date ?? '',
    ]),
  });
  const template = 'To step through one, add its number, as in "history {number}".';
  return world.reply(actor, template, { number: latest.number }, TOPIC);
}

function listFor(call: Call, typed: string): Refusal | void {
  const { world } = call;
  const name = typed.toLowerCase();
  if (name === 'all') return list(call);
  const player = [...allPlayers(world)].find((each) => plain(nameOf(world, each)).toLowerCase() === name);
  if (player) return list(call, player);
  return refuse('There is no player called "{typed}". Type "history all" for everyone\'s games.', { typed });
}

function open(call: Call & { readonly number: number; readonly step: string | undefined }): Refusal | void {
  const { world, number, step: typed } = call;
  const stored = gameNumbered(world, number);
  if (!stored) return refuse('There is no game {number}. Type "history all" for the latest.', { number });
  if (typed === undefined) return startStepping(call, stored);
  const step = stepFor(call, stored, typed);
  return step ? step() : refuse("After the game's number, type {steps}.", { steps: stepsInWords(call, stored) });
}

export const history = command({
  syntax: 'history <number:number> <step:word?>',
  group: 'Games',
  role: 'player',
  help:
    'List your finished games, or step through one. "history Ada" lists Ada\'s, "history all" lists everyone\'s, ' +
    'and "history 3" opens game 3. "help records" says more.',
  run: open,
  also: [form('history <name:word?>', ({ name, ...call }) => (name ? listFor(call, name) : list(call, call.actor)))],
});
