import { command, form, refuse, type Call, type Refusal } from '../../../engine/index.ts';
import { atTable } from '../choosing.ts';

function moveAt(
  call: Call & { readonly move: string; readonly turn?: number; readonly board?: string },
): Refusal | void {
  const { actor, move: text, turn } = call;
  return atTable(call, `move ${text}${turn === undefined ? '' : ` turn ${turn}`} on`, (table) => {
    if (turn === undefined || turn === table.record.turn) return table.move(actor, text);
    return refuse('That move came too late: the board has changed since. Look at it again.');
  });
}

export const move = command({
  syntax: 'move <move:words> turn <turn:number> on <board:words>',
  group: 'Games',
  role: 'player',
  help: 'Make a move in a game, as in "move 11-15". A move that names its turn is refused if the board has changed since.',
  run: moveAt,
  also: [
    form('move <move:words> on|at <board:words>', moveAt),
    form('move <move:text?>', ({ move: text, ...call }) =>
      text === undefined
        ? refuse('Say which move, as in "move 11-15". "moves" lists them.')
        : moveAt({ ...call, move: text }),
    ),
  ],
});

export const moves = command({
  syntax: 'moves [on] <board:words?>',
  group: 'Games',
  role: 'player',
  help: 'List the moves that can be played now.',
  run: (call) => atTable(call, 'moves', (table) => table.listMoves(call.actor)),
});
