import {
  command,
  NO_VALUES,
  refuse,
  Vocabulary,
  type Command,
  type Feature,
  type Refusal,
} from '../../../engine/index.ts';
import { atTable, type BoardCall } from '../choosing.ts';
import { seatPlayer } from '../commands/seating.ts';
import { furniture } from '../prototype.ts';
import { tableFor, tablesIn, type Table } from '../table.ts';
import type { RoundGame } from './game.ts';
import { Rounds } from './rounds.ts';

function commandsOf({ name, moves }: RoundGame): Command[] {
  const isOurs = (table: Table): table is Rounds => table instanceof Rounds && table.game.name === name;
  const atOurs = (call: BoardCall, line: string, rule: (table: Rounds) => Refusal | void): Refusal | void =>
    atTable(call, line, (table) => (isOurs(table) ? rule(table) : refuse('That is for {name}.', { name })), isOurs);
  return [
    command({
      syntax: 'bet <amount:number> [on] <board:words?>',
      group: 'Games',
      role: 'player',
      spelledOut: true,
      help: `Stake some coins on the next round of ${name}. It takes a seat for you if you have none.`,
      run: ({ amount, ...call }) =>
        atOurs(call, `bet ${amount} on`, (table) => {
          const refusal = table.seatOf(call.actor) === undefined ? seatPlayer(table, call.actor, undefined) : undefined;
          return refusal ?? table.bet(call.actor, amount);
        }),
    }),
    ...moves.map(({ word, help }) =>
      command({
        syntax: word,
        group: 'Games',
        role: 'player',
        spelledOut: true,
        help,
        run: (call) => atOurs(call, `move ${word} on`, (table) => table.move(call.actor, word)),
      }),
    ),
  ];
}

/** Makes a game against the house playable: as the prototype `games:NAME`, and on any object with `game: NAME`. */
export function roundGame<State>(game: RoundGame<State>): Feature {
  const words = new Vocabulary(commandsOf(game));
  return {
    ...furniture(game, 'table', NO_VALUES),
    listeners: [
      tableFor.listen((world, { name, board }) => (name === game.name ? new Rounds(world, board, game) : undefined)),
    ],
    verbSources: [
      {
        layer: 'table',
        vocabulary: (world, actor) =>
          tablesIn(world, actor.place).some((table) => table.game === game) ? words : undefined,
      },
    ],
  };
}
