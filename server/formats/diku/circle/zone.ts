import { DOOR_STATES, type Ref, type ResetDef } from '../../../engine/definitions.ts';
import { clamp } from '../../../protocol/numbers.ts';
import { plain } from '../../../protocol/text.ts';
import { nameOf, names } from '../names.ts';
import { SLOTS } from '../rom/tables.ts';
import type { Page } from './page.ts';
import { directionOf } from './rooms.ts';
import type { Row } from './row.ts';

const ZONE_FLAGS = names('closed no-staff quest grid no-building no-astral world-map');
const [NEVER, ALWAYS] = [0, 2];
/** The zone's numbers or, where they are damaged, its first command. Servers add lines of their own above them. */
const AFTER_HEADER_LINES = /^(?:-?\d+\s+-?\d+\s+-?\d|[A-Z](?!\S)|\$|$)/;
const NOWHERE = -1;
const MOST_COPIES = 1000;

function readHeader(page: Page): void {
  const { header } = page.draft;
  const zone = page.row("the zone's number").take(/^#/, "# and the zone's number");
  const line = (what: string): string =>
    page
      .row(what)
      .text.replace(/~[^~]*$/, '')
      .trim();
  const first = line("the zone's name");
  if (page.peek().includes('~')) header.builders = plain(page.draft.markup(first));
  header.name = page.draft.markup(header.builders === undefined ? first : line("the zone's name"));
  while (!AFTER_HEADER_LINES.test(page.peek())) {
    const { start, text } = page.row("the zone's numbers");
    page.draft.keep(start, 'header lines', 'zone header', text);
  }
  page.values("the zone's numbers", (row) => {
    // CircleMUD 3.0 has no lowest vnum.
    const lowest = row.fields.length === 3 ? (parseInt(zone.slice(1), 10) || 0) * 100 : row.number('the lowest vnum');
    header.vnums = [lowest, row.number('the highest vnum')];
    const [minutes, mode] = [Math.max(1, row.number('the minutes between resets')), row.number('the reset mode')];
    if (mode !== NEVER) header.resetMinutes = { empty: minutes, occupied: minutes };
    if (mode < NEVER || mode > ALWAYS) page.draft.keep(row.start, 'values', 'reset mode', String(mode));
    if (mode !== NEVER && mode !== ALWAYS) header.resetsOnlyEmpty = true;
    if (row.fields.length < 10) return;
    page.setAside('zone flags', row.flags("the zone's flags", ZONE_FLAGS, 4).join(' '));
    for (const what of ['lowest level', 'highest level']) page.setAside(what, Math.max(0, row.number(`the ${what}`)));
  });
}

/** Each O or P line adds one copy, where our steps say how many there should be by then. */
class Copies {
  readonly #held = new Map<string, Map<Ref, number>>();

  change(holder: string, object: Ref, by: number): number {
    const held = this.#held.get(holder) ?? new Map<Ref, number>();
    const count = clamp((held.get(object) ?? 0) + by, 0, MOST_COPIES);
    this.#held.set(holder, held.set(object, count));
    if (by > 0) this.#held.delete(`object ${object}`);
    return count;
  }

  /** A creature's new container is empty. */
  given(object: Ref): void {
    this.#held.delete(`object ${object}`);
  }
}

function readCommand(letter: string, row: Row, copies: Copies): ResetDef {
  const vnum = (what: string): Ref => String(row.number(`the ${what}'s vnum`));
  const limit = (): number => Math.max(0, row.number('the limit in the world'));
  if (letter === 'M') {
    const [mobile, worldLimit] = [vnum('mobile'), limit()];
    return { kind: 'mobile', mobile, worldLimit, room: vnum('room'), roomLimit: worldLimit };
  }
  if (letter === 'D') {
    const [room, direction] = [vnum('room'), directionOf(row.number('the direction'), row)];
    const state = DOOR_STATES[row.number("the door's state")];
    return state ? { kind: 'door', room, direction, state } : { kind: 'kept', text: row.fields.join(' ') };
  }
  if (letter === 'R') {
    const [room, object] = [vnum('room'), vnum('object')];
    copies.change(`room ${room}`, object, -1);
    return { kind: 'remove', object, room };
  }
  const [object, worldLimit] = [vnum('object'), limit()];
  if (letter === 'O') {
    const room = vnum('room');
    if (room === String(NOWHERE)) return { kind: 'kept', text: row.fields.join(' ') };
    return { kind: 'object', object, room, count: copies.change(`room ${room}`, object, 1), worldLimit };
  }
  if (letter === 'P') {
    const container = vnum('container');
    return { kind: 'contents', object, container, count: copies.change(`object ${container}`, object, 1), worldLimit };
  }
  copies.given(object);
  const slot = letter === 'E' && { slot: nameOf(row.number('the wear slot'), SLOTS.slice(0, 18), 'slot') };
  return { kind: 'give', object, worldLimit, ...slot };
}

function readReset({ draft }: Page, row: Row, copies: Copies): ResetDef {
  const letter = row.take(/^[A-Za-z]$/, 'a command such as M, or the S that ends the zone');
  if (!'MOPGEDR'.includes(letter)) {
    if ('TV'.includes(letter)) draft.tally(row.start, 'commands for triggers are kept, but not yet run', letter);
    else draft.unknown(row.start, 'zone commands', letter);
    return { kind: 'kept', text: row.fields.join(' ') };
  }
  const ifPrevious = row.number('the if-flag') !== 0;
  const reset = readCommand(letter, row, copies);
  if (reset.kind === 'kept') draft.unknown(row.start, 'zone commands', row.fields.slice(0, 5).join(' '));
  const rest = row.rest();
  // A comment can open with a number too, as in "20 coins", but then it stands apart from the values.
  const inRun = /^\S(?: -?\d+(?!\S))+/.exec(row.text)?.[0].split(' ').length ?? 0;
  const isJoined = inRun > row.fields.length - rest.split(' ').length;
  const added = (isJoined ? /^(?:-?\d+(?: |$))+/ : /^(?:-?\d+ ?)+(?=$|[(*;])/).exec(rest)?.[0].trim() ?? '-1';
  // tbaMUD pads its short commands with -1, and some editors with 0.
  if (!/^(?:-1|0)$/.test(added)) draft.keep(row.start, 'trailing values', 'after a zone command', row.fields.join(' '));
  return ifPrevious ? { ...reset, ifPrevious } : reset;
}

export function readZone(page: Page): void {
  const { draft } = page;
  const header = page.attempt("the zone's header", () => readHeader(page));
  if (header === 'damaged' && draft.lenient)
    draft.report('warning', draft.scanner.position, 'without its header, none of the commands of this zone is read.');
  if (header !== 'read') return;
  const copies = new Copies();
  let isChainLost = false;
  while (!/^(?:S(?!\S)|\$)/.test(page.peek())) {
    const outcome = page.attempt('this zone command', () => {
      const row = page.row('the S that ends the zone');
      const reset = readReset(page, row, copies);
      // What hangs on a damaged line would otherwise hang on the line before it.
      isChainLost &&= reset.ifPrevious === true || reset.kind === 'give';
      if (isChainLost)
        draft.tally(
          row.start,
          'commands that depend on a damaged one are kept, but not run',
          row.fields.slice(0, 3).join(' '),
        );
      draft.parts.resets.push(
        draft.from(row.start, isChainLost ? { kind: 'kept', text: row.fields.join(' ') } : reset),
      );
    });
    if (outcome === 'abandoned') return;
    isChainLost ||= outcome === 'damaged';
  }
  page.row('the end of the zone');
  if (!page.peek().startsWith('#')) return;
  if (/^#\d+\s*(?:\$|$)/.test(draft.scanner.text.slice(draft.scanner.start()))) return;
  const start = draft.scanner.start();
  draft.keep(start, 'parts', 'a second zone in one file', draft.scanner.text.slice(start).trimEnd());
}
