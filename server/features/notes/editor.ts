import { z } from 'zod';
import {
  closeMode,
  mode,
  refuse,
  type Entity,
  type Mode,
  type ModeAnswer,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { LIMITS, post, whyNotPost } from './boards.ts';

const draftSchema = z.object({ board: z.string(), subject: z.string().optional(), lines: z.array(z.string()) });
type Draft = z.infer<typeof draftSchema>;

const topic = 'notes';
const HOW_TO =
  'Type the note a line at a time. A full stop alone on a line posts it. You can also type ".show", ".undo", ".cancel", or ".do" and a command.';

function setSubject(world: World, player: Entity, draft: Draft, subject: string): Refusal | undefined {
  if (subject === '' || subject.length > LIMITS.subject) {
    return refuse('A subject needs from 1 to {most} letters.', { most: LIMITS.subject });
  }
  editor.open(world, player, { ...draft, subject });
  world.reply(player, HOW_TO, {}, topic);
  return undefined;
}

function addLine(world: World, player: Entity, draft: Draft, line: string): Refusal | undefined {
  const lines = [...draft.lines, line];
  if (lines.length > LIMITS.lines || lines.join('').length > LIMITS.letters) {
    return refuse(
      'That line was not added, as a note holds {lines} lines and {letters} letters at most. Type "." to post the rest.',
      LIMITS,
    );
  }
  editor.open(world, player, { ...draft, lines });
  return undefined;
}

function finish(world: World, player: Entity, { board, subject = '', lines }: Draft): Refusal | undefined {
  if (lines.join('') === '') return refuse('The note is empty. Write something, or type ".cancel".');
  const refusal = whyNotPost(world, player, board);
  if (refusal) return refusal;
  const { number } = post(world, player, { board, subject, lines });
  closeMode(world, player);
  world.reply(player, '{Actor} {pin} note {number} to the {board} board.', { number, board }, topic);
  return undefined;
}

function obey(world: World, player: Entity, draft: Draft, order: string): Refusal | undefined {
  switch (order) {
    case '.':
      return finish(world, player, draft);
    case '.cancel':
      closeMode(world, player);
      world.reply(player, '{Actor} {throw} the note away.', {}, topic);
      return undefined;
    case '.show':
      world.show(player, { kind: 'page', topic, title: draft.subject, text: draft.lines.join('\n') || 'Nothing yet.' });
      return undefined;
    case '.undo':
      if (draft.lines.length === 0) return refuse('There is no line to take back.');
      editor.open(world, player, { ...draft, lines: draft.lines.slice(0, -1) });
      world.reply(player, 'Line {number} is gone.', { number: draft.lines.length }, topic);
      return undefined;
    default:
      return refuse(HOW_TO);
  }
}

export const editor: Mode<Draft> = mode({
  name: 'notes.editor',
  schema: draftSchema,
  prompt: (_world, _player, { subject, lines }) => ({
    text: subject === undefined ? 'Subject (or .cancel)> ' : `Note line ${lines.length + 1} (. to post)> `,
  }),
  input(world, player, draft, line): ModeAnswer {
    const [, run] = /^\.do\s+(.+)/i.exec(line) ?? [];
    if (run !== undefined) return { run };
    if (/^\.[a-z]*$/i.test(line)) return obey(world, player, draft, line.toLowerCase());
    return (draft.subject === undefined ? setSubject : addLine)(world, player, draft, line);
  },
});

export function beginNote(world: World, player: Entity, board: string, subject?: string): Refusal | undefined {
  const draft = { board, lines: [] };
  const refusal = whyNotPost(world, player, board);
  if (refusal) return refusal;
  editor.open(world, player, draft);
  world.reply(player, '{Actor} {begin} a note for the {board} board.', { board }, topic);
  return subject === undefined ? undefined : setSubject(world, player, draft, subject);
}
