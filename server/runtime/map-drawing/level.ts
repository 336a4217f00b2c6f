import { DIRECTION_LETTERS, labelOf, type RoomDef } from '../../engine/index.ts';
import { capitalise } from '../../protocol/text.ts';
import { isLevel, linesAmong, type Cell, type Line } from './lines.ts';
import { BOX_WIDTH, degreesOf, reserveLanes, STREET, Streets } from './streets.ts';
import { element, escaped, label, lineOf, wrapped, type Block } from './svg.ts';
import { FONT_SIZES, mark, type Mark } from './symbols.ts';
import { nameOf, remarksOn, type Note, type Way, type Ways } from './ways.ts';

/** The rooms of one level, and on a tile map what stands between them. */
export interface Level {
  readonly rooms: ReadonlyMap<RoomDef, Cell>;
  readonly obstacles: readonly (Cell & { readonly text: string })[];
}

const PADDING = 6;
const INDENT = 14;
const LEADING = { name: 15, note: 13 };
const LEAST_HEIGHT = 52;
const MOST = { nameLines: 4, noteLines: 3, mazeNoteLines: 2, notes: 14 };

/** What is written in a room's box. */
interface Writing {
  readonly name: readonly string[];
  readonly notes: readonly { readonly mark: Mark; readonly lines: readonly string[] }[];
  readonly height: number;
}

function noteOn(way: Way): Note {
  const { direction, goal, leavesArea, isOneWay } = way;
  // The marks on the wall show a level exit's door.
  const remarks = isLevel(way) ? '' : remarksOn({ ...way, isOneWay: false });
  const heading = isLevel(way) ? DIRECTION_LETTERS[direction].toUpperCase() : direction;
  const text = `${heading}${remarks && ` (${remarks})`}${isOneWay ? ' →' : ':'} ${goal}`;
  if (leavesArea) return { mark: 'away', text };
  return { mark: direction === 'up' || direction === 'down' ? direction : 'far', text };
}

function writingOf(room: RoomDef, all: readonly Note[]): Writing {
  const width = BOX_WIDTH - 2 * PADDING;
  const name = wrapped(nameOf(room), FONT_SIZES.name, width, MOST.nameLines);
  const rest: Note[] = all.length > MOST.notes ? [{ mark: 'thing', text: `and ${all.length - MOST.notes} more` }] : [];
  const notes = [...all.slice(0, MOST.notes), ...rest].map((note) => ({
    mark: note.mark,
    lines: wrapped(
      note.text,
      FONT_SIZES.note,
      width - INDENT,
      note.mark === 'far' ? MOST.mazeNoteLines : MOST.noteLines,
    ),
  }));
  const smallLines = notes.reduce((sum, { lines }) => sum + lines.length, 1);
  return { name, notes, height: 2 * PADDING + name.length * LEADING.name + smallLines * LEADING.note };
}

/** For screen readers, and shown on hover. Nothing is cut short here. */
function inWords(room: RoomDef, ways: Ways): string {
  const exits = ways.from(room).map((way) => {
    const remarks = remarksOn(way);
    return `${way.direction}${remarks && ` (${remarks})`}: ${way.goal}`;
  });
  const facts = [...exits, ...ways.notesOn(room).map(({ text }) => text)];
  return [`${nameOf(room)} (${lineOf(room.id)})`, ...facts.map((fact) => capitalise(fact)), ''].join('.\n').trim();
}

function drawWriting(room: RoomDef, { name, notes, height }: Writing, box: ReturnType<Streets['box']>): string {
  const middle = box.x + box.width / 2;
  let y = box.y + (box.height - height) / 2 + PADDING - 3;
  const parts = name.map((line) => label('name', [middle, (y += LEADING.name)], line));
  const [id = ''] = wrapped(lineOf(labelOf(room.id)), FONT_SIZES.note, box.width - 2 * PADDING, 1);
  parts.push(label('id', [middle, (y += LEADING.note)], id));
  for (const note of notes) {
    parts.push(mark(note.mark, [box.x + PADDING + 5, y + LEADING.note - 4]));
    for (const line of note.lines) parts.push(label('note', [box.x + PADDING + INDENT, (y += LEADING.note)], line));
  }
  return parts.join('');
}

function drawLine(line: Line, lanes: readonly number[], streets: Streets): string {
  const { from, to, back, isStraight } = line;
  const corners = isStraight ? [streets.port(from), streets.port(to)] : streets.route(line, lanes);
  const path = element('path', { class: isStraight ? 'way' : 'way bent', d: `M${corners.join('L')}` });
  return back ? path : path + mark(isStraight ? 'arrow' : 'bent-arrow', streets.port(to), degreesOf(to.side) + 180);
}

function marksOnWall(way: Way, isDrawn: boolean): Mark[] {
  const stub = way.to === way.from ? 'loop' : way.leavesArea ? 'away-stub' : 'far-stub';
  const marks = [isDrawn ? undefined : stub, way.door, way.isHidden ? 'hidden' : undefined] as const;
  return marks.filter((each) => each !== undefined);
}

function drawObstacle(text: string, box: ReturnType<Streets['box']>): string {
  const lines = wrapped(text, FONT_SIZES.note, box.width - 2 * PADDING, MOST.noteLines);
  const top = box.y + (box.height - lines.length * LEADING.note) / 2 + 10;
  const words = lines.map((line, index) =>
    label('obstacle', [box.x + box.width / 2, top + index * LEADING.note], line),
  );
  return element('rect', { class: 'blocked', ...box }) + words.join('');
}

export function drawLevel({ rooms, obstacles }: Level, ways: Ways, start: RoomDef | undefined): Block {
  const lanesInUse = new Set<string>();
  const lines = linesAmong(rooms, ways).flatMap((line) => {
    const lanes = line.isStraight ? [] : reserveLanes(line, lanesInUse);
    return lanes ? { line, lanes } : [];
  });
  const drawn = new Set(lines.flatMap(({ line }) => [line.way, line.back]));
  const boxes = [...rooms].map(([room, cell]) => {
    const told = ways.from(room).filter((way) => !drawn.has(way) && !(way.to === room && isLevel(way)));
    return { room, cell, writing: writingOf(room, [...told.map(noteOn), ...ways.notesOn(room)]) };
  });

  const heights: number[] = [];
  let columns = 0;
  for (const { column, row } of [...rooms.values(), ...obstacles]) {
    heights[row] = LEAST_HEIGHT;
    columns = Math.max(columns, column + 1);
  }
  for (const { cell, writing } of boxes) heights[cell.row] = Math.max(heights[cell.row] ?? 0, writing.height);
  const streets = new Streets(heights);

  const drawnRooms = boxes.map(({ room, cell, writing }) => {
    const box = streets.box(cell);
    const marks = ways
      .from(room)
      .filter(isLevel)
      .flatMap((way) => {
        const port = streets.port({ cell, side: way.direction, shift: 0 });
        return marksOnWall(way, drawn.has(way)).map((each) => mark(each, port, degreesOf(way.direction)));
      });
    const parts = [
      element('title', {}, escaped(inWords(room, ways))),
      element('rect', { class: room === start ? 'box start' : 'box', ...box, rx: 4 }),
      drawWriting(room, writing, box),
      ...marks,
    ];
    return element('g', { role: 'img', 'data-room': lineOf(room.id) }, parts.join(''));
  });
  const parts = [
    ...obstacles.map((obstacle) => drawObstacle(obstacle.text, streets.box(obstacle))),
    ...lines.map(({ line, lanes }) => drawLine(line, lanes, streets)),
    ...drawnRooms,
  ];
  return { width: STREET + columns * (BOX_WIDTH + STREET), height: streets.height, svg: parts.join('\n') };
}
