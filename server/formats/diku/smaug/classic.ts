import {
  DIRECTIONS,
  type DefId,
  type DetailDef,
  type MobileDef,
  type ModifierDef,
  type ObjectDef,
  type ProgramUse,
  type ResetDef,
  type RoomDef,
} from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { readInlinePrograms } from '../inline-programs.ts';
import { nameOf } from '../names.ts';
import { ROM_SECTIONS } from '../rom/dialect.ts';
import { readHeader, readText } from '../rom/header.ts';
import { MOBILE } from '../rom/mobiles.ts';
import { OBJECT } from '../rom/objects.ts';
import { POSITIONS as ROM_POSITIONS, SEXES } from '../rom/tables.ts';
import { readNames } from '../rom/things.ts';
import { Misreading } from '../scanner.ts';
import { lines, readSections, records, type Section } from '../sections.ts';
import { keepUnused, Line, ownerOf } from './fields.ts';
import { addCredit, setResetMinutes } from './header.ts';
import { mobileOf, SIMPLE, type MobileDetail } from './mobiles.ts';
import { modifierOf, objectOf, VALUE_COUNT } from './objects.ts';
import { ResetReader } from './resets.ts';
import { readRoomStats, waysOf, type WrittenExit } from './rooms.ts';
import { keepRepairs, shopOf } from './shops.ts';
import * as tables from './tables.ts';

const NEW_POSITIONS = 100;
const SOMEWHERE = DIRECTIONS.length;
/** Merc's lock 2, which as bits would be a closed exit with no door. */
const OLD_PICKPROOF = 'closed';
/** A line that a server has added: values, perhaps after a key, or a key and a short text. */
const ADDED_LINE = /(?:[A-Za-z]\w*[ \t]+[^\n~]*~|(?:[A-Za-z]\w*[ \t]+)?-?\d[^\n~]*|[A-RT-Z])[ \t]*(?=\n)/y;
const QUOTED = /(?=['"])/y;

function keepAddedLine(draft: Draft): boolean {
  const position = draft.scanner.start();
  const text = draft.scanner.match(ADDED_LINE)?.[0].trim();
  if (text !== undefined) draft.keep(position, 'lines in a record', /^[A-Za-z]\w*/.exec(text)?.[0] ?? 'numbers', text);
  return text !== undefined;
}

/** Up to the end of a record. `readEntry` says whether it found one. */
function readTail(draft: Draft, owner: string, readEntry = (): boolean => false): Pick<RoomDef, 'programs'> {
  let programs: ProgramUse[] | undefined;
  for (;;) {
    if (!programs && draft.scanner.peek() === '>') programs = readInlinePrograms(draft, owner);
    else if (!readEntry() && !keepAddedLine(draft)) return programs?.length ? { programs } : {};
  }
}

function positionOf(number: number): string {
  const name = number < NEW_POSITIONS ? ROM_POSITIONS[number] : tables.POSITIONS.byNumber[number - NEW_POSITIONS];
  return name === undefined || name === 'fighting' ? 'standing' : name;
}

function readNumbers(draft: Draft, count: number, name: string): number[] {
  const line = Line.next(draft, `the ${name}`);
  const numbers = line.numbers(count, `the ${name}`);
  line.end(name);
  return numbers;
}

function readMobileDetail(draft: Draft): MobileDetail {
  const [attributes, saves] = [readNumbers(draft, 7, 'attributes'), readNumbers(draft, 5, 'saves')];
  const body = Line.next(draft, 'the race and class');
  const fighting = Line.next(draft, 'the hitroll and damroll');
  const detail = {
    attributes,
    saves,
    race: nameOf(body.number('the race'), tables.RACES.byNumber, 'race'),
    class: nameOf(body.number('the class'), tables.CLASSES.byNumber, 'class'),
    height: body.number('the height'),
    weight: body.number('the weight'),
    speaks: body.flags('the languages', tables.LANGUAGES),
    speaking: body.flags('the language', tables.LANGUAGES),
    attackCount: body.number('the number of attacks'),
    hitroll: fighting.number('the hitroll'),
    damroll: fighting.number('the damroll'),
    parts: fighting.flags('the body parts', tables.PARTS),
    resist: fighting.flags('the resistances', tables.HARMS),
    immune: fighting.flags('the immunities', tables.HARMS),
    vulnerable: fighting.flags('the weaknesses', tables.HARMS),
    attacks: fighting.flags('the attacks', tables.ATTACKS),
    defences: fighting.flags('the defences', tables.DEFENCES),
  };
  body.end('race');
  fighting.end('hitroll');
  return detail;
}

function endLine(draft: Draft, name: string): void {
  new Line(draft, draft.scanner.position, draft.scanner.restOfLine()).end(name);
}

function readMobile(draft: Draft, id: DefId): MobileDef {
  const { scanner } = draft;
  const thing = { ...readNames(draft, id), description: draft.text('the description') };
  const first = Line.next(draft, 'the act flags');
  const flags = first.flags('the act flags', tables.ACT_FLAGS);
  const affects = first.flags('the affects', tables.AFFECTS);
  const alignment = first.number('the alignment');
  const ending = first.rest() || scanner.letter('the S or C after the alignment');
  const kind = /[A-Z]/.exec(ending)?.[0];
  if (!kind) throw new Misreading('expected S or C after the alignment.', first.position);
  if (ending !== 'S' && ending !== 'C') draft.keep(first.position, 'values at the end of a line', 'alignment', ending);
  const fighting = {
    level: scanner.number('the level'),
    thac0: scanner.number('the thac0'),
    armour: scanner.number('the armour class'),
    hitPoints: scanner.dice('the hit points'),
    damage: scanner.dice('the damage'),
  };
  endLine(draft, 'damage');
  const [gold = 0, experience = 0] = readNumbers(draft, 2, 'gold');
  const [start = 0, usual = 0, sex = 0] = readNumbers(draft, 3, 'positions');
  const mobile = mobileOf(draft, {
    position: first.position,
    thing,
    flags,
    affects,
    alignment,
    ...fighting,
    gold,
    experience,
    startPosition: positionOf(start),
    defaultPosition: positionOf(usual),
    sex: SEXES[sex] ?? 'none',
    detail: kind === 'S' ? SIMPLE : readMobileDetail(draft),
  });
  return { ...mobile, ...readTail(draft, ownerOf('mobile', id)) };
}

function readObject(draft: Draft, id: DefId): ObjectDef {
  const { scanner } = draft;
  const thing = readNames(draft, id);
  const action = scanner.string('the action description');
  const first = Line.next(draft, 'the type and flags');
  const kind = {
    type: nameOf(first.number('the type'), tables.OBJECT_TYPES.byNumber, 'type'),
    flags: first.flags('the extra flags', tables.OBJECT_FLAGS),
    wear: first.flags('the wear flags', tables.WEAR_FLAGS),
    layers: first.number('the layers'),
    level: first.number('the level'),
  };
  first.end('type');
  const values = readNumbers(draft, VALUE_COUNT, 'values');
  const [weight = 0, cost = 0, rent = 0] = readNumbers(draft, 3, 'weight and cost');
  const spells: string[] = [];
  while (scanner.match(QUOTED)) spells.push(scanner.word('a spell'));
  const modifiers: ModifierDef[] = [];
  const details: DetailDef[] = [];
  const programs = readTail(draft, ownerOf('object', id), () => {
    if (scanner.match(/A(?![A-Za-z])/y)) {
      modifiers.push(modifierOf(scanner.number('what it changes'), scanner.number('the change')));
      endLine(draft, 'modifier');
    } else if (scanner.match(/E(?![A-Za-z])/y)) details.push(draft.detail());
    else return false;
    return true;
  });
  const { position } = first;
  const written = { position, thing, action, ...kind, values, spells, weight, cost, rent, modifiers, details };
  return { ...objectOf(draft, written), ...programs };
}

function readExit(draft: Draft): WrittenExit {
  const position = draft.scanner.start();
  const number = draft.scanner.number('the direction');
  if (number < 0 || number > SOMEWHERE)
    throw new Misreading(`a direction is from 0 (north) to ${SOMEWHERE} (somewhere), not ${number}.`, position);
  draft.keepAddedNumbers("an exit's direction");
  const description = draft.text("the exit's description");
  const keywords = draft.keywords("the exit's keywords");
  const line = Line.next(draft, "the exit's flags, key and room");
  const flags = line.flags("the exit's flags", tables.EXIT_FLAGS);
  const exit = {
    position: line.position,
    direction: DIRECTIONS[number],
    description,
    keywords,
    flags: flags.join() === OLD_PICKPROOF ? ['door', 'pickproof'] : flags,
    key: line.number("the exit's key"),
    to: line.number('the room that the exit leads to'),
    distance: line.number("the exit's distance"),
    pull: line.numbers(2, "the exit's pull"),
  };
  line.end('exit values');
  return exit;
}

function readRoom(draft: Draft, id: DefId, resetReader: ResetReader): RoomDef {
  const { scanner } = draft;
  const [name, description] = [draft.name('the name'), draft.text('the description')];
  const line = Line.next(draft, 'the flags and sector');
  line.number('the area number');
  const flags = line.flags('the room flags', tables.ROOM_FLAGS);
  const terrain = nameOf(line.number('the sector'), tables.SECTORS.byNumber, 'sector');
  const stats = readRoomStats(draft, line, flags);
  const exits: WrittenExit[] = [];
  const details: DetailDef[] = [];
  const resets: ResetDef[] = [];
  const programs = readTail(draft, ownerOf('room', id), () => {
    const start = scanner.start();
    if (scanner.match(/D(?![A-Za-z])/y)) exits.push(readExit(draft));
    else if (scanner.match(/E(?![A-Za-z])/y)) details.push(draft.detail());
    else if (scanner.match(/M(?=[ \t]+-?\d)/y)) keepUnused(draft, start, 'map', scanner.restOfLine().trim());
    else if (scanner.match(/R(?=[ \t]+[A-Z])/y)) resets.push(...resetReader.read(start, scanner.restOfLine()));
    else return false;
    return true;
  });
  if (!scanner.accept('S')) throw scanner.unexpected('D, E, R, > or the S that ends the room');
  for (const reset of resets) draft.parts.resets.push(reset);
  return {
    id,
    name,
    description,
    flags,
    terrain,
    ...stats,
    ...waysOf(draft, exits),
    ...(details.length > 0 && { details }),
    ...programs,
  };
}

export const blankRoom = (id: DefId): RoomDef => ({ id, name: id, description: '', exits: [] });

function unusedText(name: string): Section {
  return (draft) => keepUnused(draft, draft.scanner.start(), name, readText(draft, `the ${name}`).trim());
}

function unusedNumbers(name: string, usual?: RegExp): Section {
  return (draft) => {
    const line = Line.next(draft, `the ${name}`);
    keepUnused(draft, line.position, name, line.rest(), usual);
  };
}

function readRanges(draft: Draft): void {
  while (!draft.scanner.accept('$') && draft.scanner.peek() !== '#') unusedNumbers('ranges')(draft);
}

function readAreaFlags(draft: Draft): void {
  const line = Line.next(draft, "the area's flags");
  keepUnused(draft, line.position, 'flags', line.flags("the area's flags", tables.AREA_FLAGS).join(' '));
  setResetMinutes(draft, line.number('the minutes between resets'));
  line.end('area flags');
}

function readName(draft: Draft): void {
  if (draft.scanner.match(/(?=[^~]*~\s*#)/y))
    draft.header.name = draft.markup(readText(draft, "the area's name").trimEnd().replace(/\s+/g, ' '));
  else readHeader(draft);
}

const readAuthor: Section = (draft) => addCredit(draft, readText(draft, 'the author'));

const readShops = lines('shop', '0', (draft, start) => {
  const keeper = String(draft.scanner.number("the keeper's vnum"));
  draft.parts.shops.push(shopOf(draft, start, keeper, draft.scanner.restOfLine()));
});

const readRepairs = lines('repair shop', '0', (draft, start) => {
  keepRepairs(draft, start, String(draft.scanner.number("the keeper's vnum")), draft.scanner.restOfLine());
});

/** The form in sections, with its resets in #RESETS or inside its rooms. */
export function readClassic(whole: Draft): void {
  const resets = new ResetReader(whole);
  const readResets = lines('reset', 'S', (draft, start) => {
    draft.parts.resets.push(...resets.read(start, draft.scanner.restOfLine()));
  });
  const read = (draft: Draft, id: DefId): RoomDef => readRoom(draft, id, resets);
  const sections = new Map<string, Section>([
    ...ROM_SECTIONS,
    ['AREA', readName],
    ['VERSION', ({ scanner }) => void scanner.number('the version')],
    ['AUTHOR', readAuthor],
    ['CREDITS', readAuthor],
    ['RANGES', readRanges],
    ['FLAGS', readAreaFlags],
    ['RESETMSG', unusedText('reset message')],
    ['NEIGHBOR', unusedText('neighbour')],
    ['ECONOMY', unusedNumbers('economy')],
    ['CLIMATE', unusedNumbers('climate', /^2 2 2$/)],
    ['SPELLLIMIT', unusedNumbers('spell limit')],
    ['MOBILES', records({ ...MOBILE, read: readMobile })],
    ['OBJECTS', records({ ...OBJECT, read: readObject })],
    ['ROOMS', records({ noun: 'room', list: ({ rooms }) => rooms, read, blank: blankRoom })],
    ['RESETS', readResets],
    ['SHOPS', readShops],
    ['REPAIRS', readRepairs],
  ]);
  readSections(whole, sections);
}
