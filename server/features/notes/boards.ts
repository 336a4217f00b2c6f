import { z } from 'zod';
import {
  hasRole,
  nameOf,
  refuse,
  state,
  today,
  WHOLE_WORLD,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { whyMuted } from '../speech/index.ts';
import { ROLES } from '../../protocol/control.ts';
import { plain } from '../../protocol/text.ts';
import { dataTable } from '../sheet/index.ts';

export const USUAL_BOARD = 'general';
export const LIMITS = { subject: 60, lines: 40, letters: 4000, byOnePlayer: 10 } as const;

export const boards = dataTable({
  name: 'noteBoards',
  row: z.object({
    about: z.string().describe('What the board is for.'),
    read: z.enum(ROLES).default('player').describe('The least role that may read it.'),
    post: z.enum(ROLES).default('player').describe('The least role that may post to it.'),
    keeps: z.int().min(1).max(200).default(50).describe('How many notes it holds. The oldest makes way for a new one.'),
  }),
  rows: {
    [USUAL_BOARD]: { about: 'Anything at all' },
    ideas: { about: 'Ideas, and things that need mending' },
    news: { about: 'News from the staff', post: 'builder' },
    staff: { about: 'For the staff alone', read: 'builder', post: 'builder' },
  },
});

const noteSchema = z.object({
  /** Unique across the boards, and never used again. */
  number: z.number(),
  board: z.string(),
  author: z.string(),
  authorId: z.number(),
  date: z.string().optional(),
  subject: z.string(),
  lines: z.array(z.string()),
});
export type Note = z.infer<typeof noteSchema>;

const posted = state<readonly Note[]>('notes.board', z.array(noteSchema));
const lastNumber = state('notes.last', z.number());
const seen = state<readonly number[]>('notes.read', z.array(z.number()));

export function boardsFor(world: World, reader: Entity): string[] {
  return [...boards.all(world)].flatMap(([name, { read }]) => (hasRole(world, reader, read) ? name : []));
}

export function notesOn(world: World, board: string): readonly Note[] {
  return world.get(posted, board) ?? [];
}

/** On any board, even one that has been taken down. */
export function notesBy(world: World, author: Entity): Note[] {
  return world
    .ownersOf(posted)
    .flatMap((board) => notesOn(world, String(board)))
    .filter(({ authorId }) => authorId === author.id);
}

/** All that the reader may see, oldest first. */
export function notesFor(world: World, reader: Entity): Note[] {
  return boardsFor(world, reader)
    .flatMap((board) => notesOn(world, board))
    .toSorted((a, b) => a.number - b.number);
}

export function unreadBy(world: World, reader: Entity): Note[] {
  const read = new Set(world.get(seen, reader));
  return notesFor(world, reader).filter(({ number, authorId }) => !read.has(number) && authorId !== reader.id);
}

export function markRead(world: World, reader: Entity, notes: readonly Note[]): void {
  const read = new Set([...(world.get(seen, reader) ?? []), ...notes.map(({ number }) => number)]);
  world.set(
    seen,
    reader,
    notesFor(world, reader).flatMap(({ number }) => (read.has(number) ? number : [])),
  );
}

export function whyNotPost(world: World, author: Entity, board: string): Refusal | undefined {
  const silenced = whyMuted(world, author);
  if (silenced) return silenced;
  const rules = boards.get(world, board);
  if (!rules) return refuse('The {board} board has been taken down.', { board });
  if (!hasRole(world, author, rules.post) || !hasRole(world, author, rules.read)) {
    return refuse('Only the staff may post on the {board} board. Type "note" to see the others.', { board });
  }
  const own = notesOn(world, board).filter(({ authorId }) => authorId === author.id);
  if (own.length < LIMITS.byOnePlayer || hasRole(world, author, 'builder')) return undefined;
  return refuse('{Actor} {have} {count} notes on that board already. Take one down first with "note remove NUMBER".', {
    count: own.length,
  });
}

export function post(world: World, author: Entity, draft: Pick<Note, 'board' | 'subject' | 'lines'>): Note {
  const number = (world.get(lastNumber, WHOLE_WORLD) ?? 0) + 1;
  const note = { ...draft, number, author: plain(nameOf(world, author)), authorId: author.id, date: today(world) };
  world.set(lastNumber, WHOLE_WORLD, number);
  world.set(
    posted,
    note.board,
    [...notesOn(world, note.board), note].slice(-(boards.get(world, note.board)?.keeps ?? 1)),
  );
  return note;
}

export function takeDown(world: World, { board, number }: Note): void {
  world.set(
    posted,
    board,
    notesOn(world, board).filter((note) => note.number !== number),
  );
}
