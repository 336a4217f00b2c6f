import {
  erasing,
  exporting,
  form,
  hasRole,
  isRefusal,
  modeOf,
  playerConnected,
  refuse,
  staffActed,
  type Call,
  type Feature,
  type Refusal,
} from '../../engine/index.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import { isInTown, townCommand } from '../sheet/index.ts';
import {
  boards,
  boardsFor,
  markRead,
  notesBy,
  notesFor,
  notesOn,
  takeDown,
  unreadBy,
  USUAL_BOARD,
  type Note,
} from './boards.ts';
import { beginNote, editor } from './editor.ts';

const topic = 'notes';

function showBoards({ world, actor }: Call): void {
  const unread = unreadBy(world, actor);
  const rows = boardsFor(world, actor).map((name) => [
    name,
    String(notesOn(world, name).length),
    String(unread.filter(({ board }) => board === name).length),
    boards.get(world, name)?.about ?? '',
  ]);
  world.show(actor, { kind: 'table', topic, columns: ['Board', 'Notes', 'Unread', 'About'], rows });
  world.reply(actor, 'Type "note list", "note read" or "note write".', {}, topic);
}

function list({ world, actor }: Call, typed: string | undefined): Refusal | void {
  const [wanted, known] = [typed?.toLowerCase(), boardsFor(world, actor)];
  if (wanted !== undefined && !known.includes(wanted)) {
    return refuse('There is no "{typed}" board. Try {known}.', { typed: wanted, known: listInWords(known, 'or') });
  }
  const notes = wanted === undefined ? notesFor(world, actor) : notesOn(world, wanted);
  if (notes.length === 0)
    return world.reply(actor, 'There are no notes yet. Type "note write" to post one.', {}, topic);
  const unread = new Set(unreadBy(world, actor));
  const rows = notes.map((note) => [
    `${note.number}${unread.has(note) ? ' (new)' : ''}`,
    note.board,
    note.author,
    note.subject,
  ]);
  return world.show(actor, { kind: 'table', topic, columns: ['Note', 'Board', 'From', 'Subject'], rows });
}

function numbered({ world, actor }: Call, number: number): Note | Refusal {
  const note = notesFor(world, actor).find((each) => each.number === number);
  return note ?? refuse('There is no note {number}. Type "note list" to see them.', { number });
}

function read(call: Call, number: number | undefined): Refusal | void {
  const { world, actor } = call;
  const note = number === undefined ? unreadBy(world, actor)[0] : numbered(call, number);
  if (!note) return world.reply(actor, 'There are no unread notes. Type "note list" for the old ones.', {}, topic);
  if (isRefusal(note)) return note;
  markRead(world, actor, [note]);
  const from = `From ${note.author}, on the ${note.board} board${note.date ? `, ${note.date}` : ''}.`;
  const title = `Note ${note.number}: ${note.subject}`;
  return world.show(actor, { kind: 'page', topic, title, text: [from, ...note.lines].join('\n') });
}

function write({ world, actor }: Call, typed: string | undefined): Refusal | void {
  if (actor.kind !== 'player') return refuse('Only players can write notes.');
  if (modeOf(world, actor)?.kind === editor) return refuse('Finish this note first, or type ".cancel".');
  const board = boardsFor(world, actor).find((name) => name === typed?.toLowerCase());
  return board ? beginNote(world, actor, board) : beginNote(world, actor, USUAL_BOARD, typed);
}

function remove(call: Call, number: number): Refusal | void {
  const { world, actor } = call;
  const note = numbered(call, number);
  if (isRefusal(note)) return note;
  if (note.authorId !== actor.id && !hasRole(world, actor, 'builder')) {
    return refuse('Only {author} or the staff can take that note down.', { author: note.author });
  }
  takeDown(world, note);
  if (note.authorId !== actor.id) {
    world.emit(staffActed, { actor, action: 'note remove', detail: `${number}, by ${note.author}, "${note.subject}"` });
  }
  return world.reply(actor, '{Actor} {take} down note {number}.', { number }, topic);
}

const noteCommand = townCommand({
  syntax: 'note',
  freeText: 'speech',
  aliases: ['notes'],
  group: 'Talking',
  role: 'player',
  help: 'Read and write notes that stay up for other players. "note" shows the boards, and "note read" shows the next unread note. "note write" posts on the general board, and "note write ideas" on the ideas board. "note catchup" marks them all as read.',
  run: showBoards,
  also: [
    form('note list <board:word?>', (call) => list(call, call.board)),
    form('note read <number:number?>', (call) => read(call, call.number)),
    form('note write <board:text?>', (call) => write(call, call.board)),
    form('note remove <number:number>', (call) => remove(call, call.number)),
    form('note catchup', ({ world, actor }) => {
      markRead(world, actor, notesFor(world, actor));
      world.reply(actor, 'Every note is marked as read.', {}, topic);
    }),
  ],
});

export const notes: Feature = {
  name: 'notes',
  commands: [noteCommand],
  modes: [editor],
  traits: [boards.trait],
  listeners: [
    erasing.listen((world, { player }) => notesBy(world, player).forEach((note) => takeDown(world, note))),
    exporting.listen((world, { player }) => ({ notesPosted: notesBy(world, player) })),
    playerConnected.listen((world, { player, how }) => {
      const { length } = how === 'login' && isInTown(world, player) ? unreadBy(world, player) : [];
      if (length === 0) return;
      world.reply(
        player,
        '{Actor} {have} {unread}. Type "note read".',
        { unread: counted(length, 'unread note') },
        topic,
      );
    }),
  ],
};
