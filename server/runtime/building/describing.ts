import { z } from 'zod';
import {
  areaIdOf,
  closeMode,
  command,
  form,
  here,
  isRefusal,
  mode,
  refuse,
  state,
  type Call,
  type Command,
  type Mode,
  type ModeAnswer,
  type Refusal,
} from '../../engine/index.ts';
import { markupOf } from '../../engine/markup.ts';
import type { PartKind } from '../../protocol/building.ts';
import { editorOf, mayChange } from '../workshop/grants.ts';

import type { Courier, Change } from './courier.ts';
import { REVISIONS, whyTooLong, type Revision } from './line-editing.ts';
import { catalogueOf, forBuilding, kindOfLabel, KINDS, partToChange, THING_KINDS, WORDS, type Found } from './parts.ts';
import { say, TOPIC } from './reports.ts';
import { setting } from './setting.ts';

const linesSchema = z.array(z.string()).readonly();
const draftSchema = z.object({
  kind: z.enum(KINDS),
  id: z.string(),
  /** The description as the builder last saw it, by which somebody else's change is noticed. */
  seen: z.string(),
  lines: linesSchema,
  earlier: z.array(linesSchema),
});
type Draft = z.infer<typeof draftSchema>;

/** Apart from the mode, so that the text outlives whatever else takes the builder's input for a while. */
const drafts = state('building.draft', draftSchema);

const MOST_UNDOS = 10;
const HOW_TO = 'A full stop alone on a line saves, ".cancel" leaves without saving, and ".help" lists the rest.';
const ORDERS = [
  'A full stop alone saves the text.',
  '.show lists the lines, with their numbers.',
  '.change NUMBER WORDS rewrites a line.',
  '.insert NUMBER WORDS adds a line before that one.',
  '.delete NUMBER removes a line.',
  '.replace OLD/NEW changes the first place that has the old words.',
  '.clear removes all lines.',
  '.undo takes back your last change.',
  '.do COMMAND carries out a command, such as ".do look".',
  '.cancel leaves without saving.',
];

function describing(kind: PartKind, id: string, text: string): Change {
  return {
    steps: [setting(kind, id, 'description', text === '' ? undefined : text)],
    summary: `describe ${kind} ${id}`,
    done: `The description of the ${kind} ${id} is ${text === '' ? 'now empty' : 'saved'}.`,
  };
}

/** Asked before the editor opens, so that nobody writes a page only to be turned away. */
function whyNotGranted({ world, actor }: Call, id: string): Refusal | undefined {
  const area = areaIdOf(id);
  if (mayChange(world, editorOf(world, actor), area)) return undefined;
  return refuse('The area {area} has not been granted to you. An admin can do that with "area grant".', { area });
}

function showLines({ world, actor }: Call, { kind, id, lines }: Draft): void {
  const items = lines.map((line, index) => `${index + 1}: ${line || '(blank)'}`);
  const title = `The description of the ${kind} ${id}${items.length > 0 ? ':' : ' is empty.'}`;
  world.show(actor, { kind: 'list', topic: TOPIC, title, items });
}

function revise(call: Call, draft: Draft, revision: Revision | Refusal): Refusal | undefined {
  if (isRefusal(revision)) return revision;
  const { lines, told } = revision;
  const refusal = whyTooLong(draft.lines, lines);
  if (refusal) return refusal;
  call.world.set(drafts, call.actor, { ...draft, lines, earlier: [...draft.earlier, draft.lines].slice(-MOST_UNDOS) });
  if (told !== undefined) say(call, told);
  return undefined;
}

function undo(call: Call, draft: Draft): Refusal | undefined {
  const lines = draft.earlier.at(-1);
  if (!lines) return refuse('There is nothing more to take back.');
  call.world.set(drafts, call.actor, { ...draft, lines, earlier: draft.earlier.slice(0, -1) });
  say(call, 'Your last change is taken back.');
  return undefined;
}

function leave({ world, actor }: Call): void {
  world.set(drafts, actor, undefined);
  closeMode(world, actor);
}

/** The `describe` command, and the line editor that it opens. */
export class Describer {
  readonly #courier: Courier;

  readonly editor: Mode<true> = mode({
    name: 'building.editor',
    schema: z.literal(true),
    prompt: (world, player) => ({ text: `Line ${(world.get(drafts, player)?.lines.length ?? 0) + 1} (. to save)> ` }),
    input: (world, actor, _open, line) => this.#take({ world, actor }, line),
  });

  readonly command: Command = command({
    ...forBuilding,
    syntax: 'describe',
    freeText: 'speech',
    help:
      'Write what players see of this room, an object or a creature. With words after it, they become the whole ' +
      'description: "describe Tools hang on every wall." Without, it opens an editor that takes a line at a time. ' +
      'To describe your own character, type "description".',
    run: (call) => this.#describe(call, { kind: 'room', part: here(call.world, call.actor) }),
    also: [
      ...THING_KINDS.map((kind) =>
        form(`describe ${WORDS[kind]} <id:word> <words:text?>`, (call) => {
          const part = partToChange(call, kind, call.id);
          return isRefusal(part) ? part : this.#describe(call, { kind, part }, call.words);
        }),
      ),
      form('describe <words:text>', (call) => this.#describeRoom(call, call.words)),
    ],
  });

  constructor(courier: Courier) {
    this.#courier = courier;
  }

  #describeRoom(call: Call, typed: string): Refusal | void {
    const room: Found = { kind: 'room', part: here(call.world, call.actor) };
    // These name the room, and nobody means them as its whole description.
    if (/^(?:room|here)$/i.test(typed)) return this.#describe(call, room);
    // A sentence begins with a capital, so a small first word may be what is to be described.
    const [, first = '', rest] = /^([a-z\d]\S*)(?:\s+(.*))?$/.exec(typed) ?? [];
    if (first === 'room') return this.#describe(call, room, rest);
    const kind = kindOfLabel(call, first);
    if (kind === undefined) return this.#describe(call, room, typed);
    return refuse('For the {kind}, type "describe {kind} {typed}". For this room, begin with "describe room".', {
      kind,
      typed,
    });
  }

  #describe(call: Call, { kind, part }: Found, words?: string): Refusal | void {
    const { world, actor } = call;
    if (words !== undefined) return this.#courier.change(call, describing(kind, part.id, words));
    const unfinished = world.get(drafts, actor);
    const refusal = unfinished ? undefined : whyNotGranted(call, part.id);
    if (refusal) return refusal;
    const seen = markupOf(part.description ?? '');
    const draft = unfinished ?? { kind, id: part.id, seen, lines: seen === '' ? [] : seen.split('\n'), earlier: [] };
    world.set(drafts, actor, draft);
    this.editor.open(world, actor, true);
    if (unfinished) say(call, 'You have not yet saved this text, so it comes first.');
    showLines(call, draft);
    const start = draft.lines.length > 0 ? 'Type lines to add, or ".clear" to start afresh.' : 'Type a line at a time.';
    return say(call, `${start} ${HOW_TO}`);
  }

  #take(call: Call, line: string): ModeAnswer {
    const draft = call.world.get(drafts, call.actor);
    if (!draft) throw new Error('The editor is open without a text.');
    if (line === '.') return this.#save(call, draft);
    const [, order, rest = ''] = /^\.([a-z]+)(?:\s+(.*))?$/i.exec(line) ?? [];
    if (order === undefined) return revise(call, draft, { lines: [...draft.lines, line] });
    return this.#obey(call, draft, order.toLowerCase(), rest);
  }

  #obey(call: Call, draft: Draft, order: string, rest: string): ModeAnswer {
    const revision = REVISIONS.get(order);
    if (revision) return revise(call, draft, revision(draft.lines, rest));
    switch (order) {
      case 'save':
        return this.#save(call, draft);
      case 'undo':
        return undo(call, draft);
      case 'do':
        return rest === '' ? refuse('Type ".do" and a command.') : { run: rest };
      case 'show':
        showLines(call, draft);
        return undefined;
      case 'help':
        call.world.show(call.actor, {
          kind: 'list',
          topic: 'help',
          title: 'In the editor:',
          items: ORDERS,
        });
        return undefined;
      case 'cancel':
        leave(call);
        say(call, 'You leave the editor. The description is as it was.');
        return undefined;
      default:
        return refuse('The editor has no order ".{typed}". {howTo}', { typed: order, howTo: HOW_TO });
    }
  }

  #save(call: Call, draft: Draft): ModeAnswer {
    const { world, actor } = call;
    const { kind, id } = draft;
    const part = catalogueOf(world, kind).get(id);
    const present = part ? markupOf(part.description ?? '') : draft.seen;
    const text = draft.lines.join('\n').replace(/^\n+/, '').trimEnd();
    if (part && text === present) {
      leave(call);
      say(call, 'You leave the editor. The description is as it was.');
      return undefined;
    }
    if (present !== draft.seen) {
      world.set(drafts, actor, { ...draft, seen: present });
      say(call, `The description has been changed since you began. It now says: ${present}`);
      say(call, 'Type "." again to put yours in its place, or ".cancel" to keep that.');
      return undefined;
    }
    const onFailed = (): void => {
      this.editor.open(world, actor, true);
      say(call, 'Your text is still in the editor. Type "." to try again, ".show" to see it, or ".cancel".');
    };
    return void this.#courier.change(call, { ...describing(kind, id, text), onDone: () => leave(call), onFailed });
  }
}
