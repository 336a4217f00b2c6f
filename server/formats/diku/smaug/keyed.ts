import {
  DIRECTIONS,
  labelOf,
  type DefId,
  type DefKind,
  type DetailDef,
  type DiceDef,
  type KeptDef,
  type MobileDef,
  type ModifierDef,
  type ObjectDef,
  type RoomDef,
  type ThingDef,
} from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { readHelps } from '../helps.ts';
import { addPrograms, triggerOf } from '../inline-programs.ts';
import { byPrefix, hyphenated } from '../names.ts';
import { tidy } from '../prose.ts';
import { MOBILE } from '../rom/mobiles.ts';
import { OBJECT } from '../rom/objects.ts';
import { SEXES, SPECIALS } from '../rom/tables.ts';
import { Misreading } from '../scanner.ts';
import { Block, type Field } from './blocks.ts';
import { blankRoom } from './classic.ts';
import { keepUnused, Line, ownerOf } from './fields.ts';
import { addCredit, setResetMinutes } from './header.ts';
import { mobileOf, SIMPLE } from './mobiles.ts';
import { modifierOf, objectOf, VALUE_COUNT } from './objects.ts';
import { ResetReader } from './resets.ts';
import { readRoomStats, waysOf, type WrittenExit } from './rooms.ts';
import { keepRepairs, shopOf } from './shops.ts';
import * as tables from './tables.ts';

const NEXT_BLOCK = /^[ \t]*#(?:AREADATA|MOBILE|OBJECT|ROOM|ENDAREA)[ \t]*$/gm;
const MOST_ERRORS = 200;

function readHeader(draft: Draft, block: Block): void {
  const { position } = block;
  draft.header.name = block.title('Name');
  for (const key of ['Author', 'Credits']) addCredit(draft, block.string(key));
  setResetMinutes(draft, block.number('ResetFreq'));
  block.number('Version');
  const unused = { Ranges: 'ranges', ResetMsg: 'reset message', Flags: 'flags', Economy: 'economy' };
  for (const [key, name] of Object.entries(unused)) keepUnused(draft, position, name, block.string(key).trim());
  keepUnused(draft, position, 'weather', `${block.string('WeatherX')} ${block.string('WeatherY')}`);
}

function thingOf(block: Block, id: DefId): ThingDef {
  const keywords = block.keywords('Keywords').flatMap((keyword) => keyword.split(' '));
  return { id, keywords, name: block.title('Short'), roomLine: block.text('Long') };
}

function programsOf(draft: Draft, block: Block, kind: DefKind, id: DefId): Pick<ThingDef, 'programs'> {
  const written = block.inner('MUDPROG', (program) => {
    const type = program.string('Progtype').trim();
    if (type === '') throw new Misreading('this program has no Progtype.', program.position);
    return {
      trigger: triggerOf(type),
      argument: tidy(program.string('Arglist')),
      code: tidy(program.string('Comlist')),
    };
  });
  const programs = addPrograms(draft, block.position, ownerOf(kind, id), written);
  return programs.length > 0 ? { programs } : {};
}

function detailsOf(block: Block): DetailDef[] {
  return block.inner('EXDESC', (detail) => ({ keywords: detail.keywords('ExDescKey'), text: detail.text('ExDesc') }));
}

function diceOf(block: Block, key: string): DiceDef {
  const [count = 0, sides = 0, bonus = 0] = block.numbers(key, 3);
  return { count: Math.max(0, count), sides: Math.max(0, sides), bonus };
}

function readRoles(draft: Draft, block: Block, mobile: string): void {
  const [shop, repairs, special] = ['ShopData', 'RepairData', 'Specfun'].map((key) => block.field(key));
  if (shop) draft.parts.shops.push(shopOf(draft, shop.position, mobile, shop.text));
  if (repairs) keepRepairs(draft, repairs.position, mobile, repairs.text);
  if (!special?.text.trim()) return;
  const name = hyphenated(special.text).replace(/^spec-/, '');
  const known = byPrefix(name, SPECIALS);
  if (!known) draft.unknown(special.position, 'specials', special.text.trim());
  draft.parts.specials.push(draft.from(special.position, { mobile, behaviour: known ?? name }));
}

function readMobile(draft: Draft, block: Block, id: DefId): MobileDef {
  const [alignment = 0, level = 0, thac0 = 0, armour = 0, gold = 0, experience = 0] = block.numbers('Stats1', 6);
  const [height = 0, weight = 0, attackCount = 0, hitroll = 0, damroll = 0] = block.numbers('Stats4', 5);
  const positionOf = (key: string): string => {
    const name = block.choice(key, tables.POSITIONS, 'positions');
    return name !== undefined && tables.POSITIONS.byNumber.includes(name) ? name : 'standing';
  };
  const mobile = mobileOf(draft, {
    position: block.position,
    thing: { ...thingOf(block, id), description: block.text('Desc') },
    flags: block.flags('Actflags', tables.ACT_FLAGS),
    affects: block.flags('Affected', tables.AFFECTS),
    alignment,
    level,
    thac0,
    armour,
    hitPoints: diceOf(block, 'Stats2'),
    damage: diceOf(block, 'Stats3'),
    gold,
    experience,
    startPosition: positionOf('Position'),
    defaultPosition: positionOf('DefPos'),
    sex: byPrefix(block.string('Gender'), SEXES) ?? 'none',
    detail: {
      attributes: block.numbers('Attribs', 7).map((value) => value || 13),
      saves: block.numbers('Saves', 5),
      race: hyphenated(block.string('Race')) || SIMPLE.race,
      class: hyphenated(block.string('Class')) || SIMPLE.class,
      height,
      weight,
      speaks: block.string('Speaks').match(/\S+/g) ?? [],
      speaking: block.string('Speaking').match(/\S+/g) ?? [],
      attackCount,
      hitroll,
      damroll,
      parts: block.flags('Bodyparts', tables.PARTS),
      resist: block.flags('Resist', tables.HARMS),
      immune: block.flags('Immune', tables.HARMS),
      vulnerable: block.flags('Suscept', tables.HARMS),
      attacks: block.flags('Attacks', tables.ATTACKS),
      defences: block.flags('Defenses', tables.DEFENCES),
    },
  });
  const programs = programsOf(draft, block, 'mobile', id);
  readRoles(draft, block, labelOf(id));
  return { ...mobile, ...programs };
}

/** `type duration amount location bits`, where the type may be a spell's name. */
function readAffect(draft: Draft, { position, text }: Field): ModifierDef[] {
  const spell = /^(?:'[^']*'|\S+)/.exec(text)?.[0] ?? '';
  const line = new Line(draft, position, text.slice(spell.length));
  const [, amount = 0, location = 0] = line.numbers(3, 'Affect');
  const flags = line.flags('Affect', tables.AFFECTS);
  line.end('Affect');
  keepUnused(draft, position, 'spell of an affect', spell, /^-1$/);
  const granted = flags.length > 0 ? [{ stat: 'none', amount: 0, grants: { set: 'affects', flags } }] : [];
  return [modifierOf(location, amount), ...granted];
}

function readObject(draft: Draft, block: Block, id: DefId): ObjectDef {
  const [weight = 0, cost = 0, rent = 0, level = 0, layers = 0] = block.numbers('Stats', 5);
  const spells = [...block.string('Spells').matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const object = objectOf(draft, {
    position: block.position,
    thing: thingOf(block, id),
    action: block.string('Action'),
    type: block.choice('Type', tables.OBJECT_TYPES, 'types of object') ?? 'trash',
    flags: block.flags('Flags', tables.OBJECT_FLAGS),
    wear: block.flags('WFlags', tables.WEAR_FLAGS),
    layers,
    level,
    values: block.numbers('Values', VALUE_COUNT),
    spells,
    weight,
    cost,
    rent,
    modifiers: [...block.all('Affect'), ...block.all('AffectData')].flatMap((field) => readAffect(draft, field)),
    details: detailsOf(block),
  });
  return { ...object, ...programsOf(draft, block, 'object', id) };
}

function readExit(block: Block): WrittenExit {
  const word = hyphenated(block.string('Direction'));
  const direction = DIRECTIONS.find((each) => each === word);
  if (!direction && word !== 'somewhere' && word !== '?')
    throw new Misreading(`an exit needs a Direction such as north, not "${word.slice(0, 30)}".`, block.position);
  return {
    position: block.position,
    direction,
    description: block.text('Desc'),
    keywords: block.keywords('Keywords'),
    flags: block.flags('Flags', tables.EXIT_FLAGS),
    key: block.number('Key'),
    to: block.number('ToRoom'),
    distance: block.number('Distance'),
    pull: block.numbers('Pull', 2),
  };
}

function readRoom(draft: Draft, block: Block, id: DefId): RoomDef {
  const flags = block.flags('Flags', tables.ROOM_FLAGS);
  const details = detailsOf(block);
  const reader = new ResetReader(draft);
  const resets = block.all('Reset').flatMap(({ position, text }) => reader.read(position, text));
  const room = {
    id,
    name: block.title('Name'),
    description: block.text('Desc'),
    flags,
    terrain: block.choice('Sector', tables.SECTORS, 'sectors') ?? 'inside',
    ...readRoomStats(draft, block.line('Stats'), flags),
    ...waysOf(draft, block.inner('EXIT', readExit)),
    ...(details.length > 0 && { details }),
    ...programsOf(draft, block, 'room', id),
  };
  for (const reset of resets) draft.parts.resets.push(reset);
  return room;
}

interface RecordReader {
  readonly add: (block: Block) => void;
  readonly standIn: (vnum: number, position: number) => void;
}

function recordReader<Def extends { readonly id: DefId; readonly kept?: readonly KeptDef[] }>(
  draft: Draft,
  defs: Def[],
  read: (draft: Draft, block: Block, id: DefId) => Def,
  blank: (id: DefId) => Def,
): RecordReader {
  const positions = new Map<number, number>();
  const push = (vnum: number, position: number, def: Def): void => {
    positions.set(vnum, position);
    defs.push(draft.from(position, def));
  };
  return {
    add(block) {
      const line = block.line('Vnum');
      const vnum = line.number('Vnum');
      if (vnum <= 0) throw new Misreading('it needs a Vnum above 0.', block.position);
      const earlier = positions.get(vnum);
      if (earlier !== undefined)
        throw new Misreading(`it is already defined on line ${draft.lineAt(earlier)}.`, block.position);
      const def = draft.keeping(() => {
        line.end('Vnum');
        const found = read(draft, block, draft.idOf(vnum));
        block.keepRest();
        return found;
      });
      push(vnum, block.position, def);
    },
    standIn(vnum, position) {
      if (!positions.has(vnum)) push(vnum, position, blank(draft.idOf(vnum)));
    },
  };
}

function readBlock(draft: Draft, name: string, start: number, records: RecordReader | undefined): void {
  if (name === 'HELPS') return readHelps(draft);
  const block = new Block(draft, name, start);
  block.read();
  if (records) records.add(block);
  else if (name === 'AREADATA') {
    readHeader(draft, block);
    block.keepRest();
  } else draft.keep(start, 'blocks', `#${name}`, block.source);
}

/** The key-value form, from #FUSSAREA to #ENDAREA. After a fault it finds the next record, and goes on. */
export function readKeyed(draft: Draft): void {
  const { scanner, parts } = draft;
  const readers = new Map([
    ['MOBILE', recordReader(draft, parts.mobiles, readMobile, MOBILE.blank)],
    ['OBJECT', recordReader(draft, parts.objects, readObject, OBJECT.blank)],
    ['ROOM', recordReader(draft, parts.rooms, readRoom, blankRoom)],
  ]);
  scanner.match(/#\w*AREA\b/iy);
  while (draft.errors < MOST_ERRORS) {
    const start = scanner.start();
    if (scanner.peek() === '')
      return draft.flaw(start, 'the file ends without its closing #ENDAREA, so it may have been cut short.');
    const name = scanner.match(/#([A-Za-z]\w{0,30})/y)?.[1]?.toUpperCase();
    if (name === 'ENDAREA') return;
    const records = readers.get(name ?? '');
    try {
      if (name === undefined) throw scanner.unexpected('a block such as #ROOM, or #ENDAREA');
      readBlock(draft, name, start, records);
    } catch (error) {
      if (!(error instanceof Misreading)) throw error;
      const vnum = /^#\w+\s+Vnum\s+(\d{1,9})\b/i.exec(scanner.text.slice(start, start + 80))?.[1];
      const subject = records ? `${name?.toLowerCase()} ${vnum ?? 'with no Vnum'}` : name ? `#${name}` : 'the area';
      NEXT_BLOCK.lastIndex = start + 1;
      const next = NEXT_BLOCK.exec(scanner.text)?.index;
      if (next === undefined)
        return draft.leaveOut(error.position, `the file has been cut short in ${subject}: ${error.message}`);
      draft.leaveOut(error.position, `in ${subject}: ${error.message}`);
      if (vnum && !draft.lenient) records?.standIn(Number(vnum), start);
      scanner.position = next;
    }
  }
  draft.report('error', scanner.position, `the rest of the file was not read, after ${MOST_ERRORS} errors.`);
}
