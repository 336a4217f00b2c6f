import { askWhichOne, canSee, parseNaming, pickNamed, refuse, type Call, type Refusal } from '../../engine/index.ts';
import { ownTable, tablesIn, type Table } from './table.ts';

/** Any board answers to these, whatever its builder called it. */
const ANY_BOARD = new Set(['board', 'table', 'game']);

export type BoardCall = Call & { readonly board?: string };

export function tablesInSight({ world, actor }: Call): Table[] {
  return tablesIn(world, actor.place).filter(({ board }) => canSee(world, actor, board));
}

/** The boards that answer to a name such as `travel set`, `checkers`, `2.board`, `table 2` or `#12`. */
export function tablesNamed(call: Call, name: string): Table[] {
  const tables = tablesInSight(call);
  const naming = parseNaming(name.replace(/^(board|table) (\d+)$/i, '$2.$1'));
  const [word = '', ...more] = naming.words;
  const ofKind = more.length > 0 ? [] : tables.filter(({ game }) => ANY_BOARD.has(word) || game.name === word);
  const { which } = naming;
  if (ofKind.length > 0) return typeof which === 'number' ? ofKind.filter((_, index) => index === which - 1) : ofKind;
  const boards = tables.map(({ board }) => board);
  const picked = pickNamed(call.world, call.actor, naming, boards);
  return tables.filter(({ board }) => picked.includes(board));
}

function noBoard(call: Call, name: string | undefined): Refusal {
  const { world, actor } = call;
  if (name !== undefined && tablesInSight(call).length > 0)
    return refuse('There is no board called "{name}" here.', { name });
  const own = ownTable(world, actor);
  const room = own && world.roomOf(own.board);
  if (room) return refuse("There is no game here. {Actor's} seat is being held in {room}.", { room: room.name });
  const carried = tablesIn(world, actor.id)[0]?.board;
  if (carried) return refuse('There is no game here. Drop {carried} to play on it.', { carried });
  return refuse('There is no game here.');
}

/**
 * Runs a rule at the board that was named, or else at the actor's own or the only one here. Where several could be
 * meant it asks, and the answer runs `line` with that board's name after it. Of the others, only those that the command `suits` are offered.
 */
export function atTable(
  call: BoardCall,
  line: string,
  rule: (table: Table) => Refusal | void,
  suits: (table: Table) => boolean = () => true,
): Refusal | void {
  const { world, actor, board: name } = call;
  const meant = name === undefined ? tablesInSight(call) : tablesNamed(call, name);
  const tables = meant.some(suits) ? meant.filter(suits) : meant;
  const [first] = tables;
  if (!first) return noBoard(call, name);
  const own = meant.find((table) => table.seatOf(actor) !== undefined);
  if (own || tables.length === 1 || actor.kind !== 'player') return rule(own ?? first);
  const end = line.length + 1;
  askWhichOne(world, actor, `${line} `, {
    choices: tables.map(({ board }) => board),
    name: { text: '', start: end, end },
  });
}

/** Runs a rule at the actor's own seat, wherever they are. */
export function atOwnTable(call: BoardCall, rule: (table: Table, seat: number) => Refusal | void): Refusal | void {
  const { world, actor, board: name } = call;
  const named = name === undefined ? undefined : tablesNamed(call, name);
  const table = ownTable(world, actor);
  if (named?.length === 0 || (!table && tablesInSight(call).length === 0)) return noBoard(call, name);
  const seat = table?.seatOf(actor);
  if (!table || seat === undefined) return refuse('{Actor} {are} not sitting at a game. Type "sit" to play.');
  if (named?.every(({ board }) => board !== table.board)) return refuse('{Actor} {are} not sitting at that board.');
  return rule(table, seat);
}
