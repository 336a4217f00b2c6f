import { command, refuse } from '../../../engine/index.ts';
import { atTable, tablesInSight } from '../choosing.ts';
import { watching } from '../records.ts';
import { showBoard, startWatching } from '../showing.ts';
import { TOPIC, type Table } from '../table.ts';

export const watch = command({
  syntax: 'watch <board:words?>',
  group: 'Games',
  role: 'player',
  help: 'Be shown a board after each move, until you leave the room or type "unwatch".',
  run: (call) => atTable(call, 'watch', (table) => startWatching(table, call.actor)),
});

export const unwatch = command({
  syntax: 'unwatch <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Stop being shown a board after each move. You are still told the moves.',
  run(call) {
    const { world, actor } = call;
    const stop = (table: Table): void => {
      const { board } = table;
      const rest = world.get(watching, actor)?.filter((id) => id !== board.id);
      world.set(watching, actor, rest);
      world.reply(actor, '{Actor} {are} no longer watching {board}.', { board }, TOPIC);
      showBoard(table, actor, { aside: true });
    };
    const tables = tablesInSight(call);
    if (call.board !== undefined || tables.length === 0) return atTable(call, 'unwatch', stop);
    const watched = tables.filter(({ board }) => world.get(watching, actor)?.includes(board.id));
    if (watched.length === 0) return refuse('{Actor} {are} not watching a game.');
    watched.forEach(stop);
  },
});
