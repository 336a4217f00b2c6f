// A corridor of rooms in each format, with a creature and an object for every tenth room. Each gives files by name.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const each = (count, write) => upTo(count).map(write).join('');
const things = (rooms, write) => each(Math.ceil(rooms / 10), write);
const ways = (room, rooms) =>
  [
    { number: 1, name: 'east', to: room + 1 },
    { number: 3, name: 'west', to: room - 1 },
  ].filter(({ to }) => to >= 1 && to <= rooms);
const prose = (room) => `Lamp number ${room} lights a stretch of the corridor.`;
const strings = (noun, vnum) => `#${vnum}\n${noun}~\na ${noun}~\nA ${noun} is here.\n~\n`;

const dikuRooms = (rooms, flags = '0 0 1') =>
  each(rooms, (room) => {
    const exits = ways(room, rooms).map(({ number, to }) => `D${number}\n~\n~\n0 -1 ${to}\n`);
    return `#${room}\nCorridor~\n${prose(room)}\n~\n${flags}\n${exits.join('')}S\n`;
  });

function areaFile(rooms, { header, mobile, object, roomLimit = '' }) {
  const resets = things(rooms, (vnum) => `M 0 ${vnum} 1 ${vnum}${roomLimit}\nG 1 ${vnum} 5\n`);
  return {
    'hall.are':
      `${header}\n#MOBILES\n${things(rooms, (vnum) => `${strings('rat', vnum)}It is grey.\n~\n${mobile}\n`)}#0\n` +
      `#OBJECTS\n${things(rooms, (vnum) => `${strings('bun', vnum)}${object}\n`)}#0\n` +
      `#ROOMS\n${dikuRooms(rooms)}#0\n#RESETS\n${resets}S\n#SHOPS\n1 19 0 0 0 0 120 80 0 23\n0\n#$\n`,
  };
}

const rom = (rooms) =>
  areaFile(rooms, {
    header: `#AREA\nhall.are~\nThe Hall~\n{ 1 5} Hall~\n1 ${rooms}`,
    mobile: 'human~\nAB 0 0 0\n1 0 1d4+8 1d1+9 1d3+0 bite\n9 9 9 9\n0 0 0 0\nstand stand none 5\n0 0 small 0',
    object: 'bread~\nfood 0 A\n2 2 0 0 0\n1 5 3 P',
    roomLimit: ' 1',
  });

const MERC = { mobile: '1|2 0 0 S\n1 0 0 0d0+0 0d0+0\n0 0\n0 0 0', object: '~\n19 0 1\n2 0 0 0\n1 3 0' };
const merc = (rooms) => areaFile(rooms, { ...MERC, header: '#AREA { 1 5} Hall~' });

const envy = (rooms) =>
  areaFile(rooms, {
    header: '#AREA { 1 5} Hall~',
    mobile: '1|2 0 0 S\n1 0 0 0d0+0 0d0+0\n0 0\n0 Human~ 0',
    object: '~\n19 0 1\n2~ 0~ 0~ 0~\n1 3 0',
  });

const smaug = (rooms) =>
  areaFile(rooms, {
    header: '#AREA The Hall~\n#AUTHOR Nobody~\n#RANGES\n0 5 0 60\n$\n#ECONOMY 0 1000',
    mobile: '3 0 0 S\n1 0 0 1d4+8 1d3+0\n5 0\n8 8 0\n> greet_prog 50~\nif ispc($n)\nsay Squeak.\nendif\n~\n|',
    object: '~\n19 0 1\n2 0 0 0\n1 3 0',
  });

function fuss(rooms) {
  const names = (noun, vnum) => `Vnum ${vnum}\nKeywords ${noun}~\nShort a ${noun}~\nLong A ${noun} is here.~\n`;
  const mobile = (vnum) =>
    `#MOBILE\n${names('rat', vnum)}Actflags npc sentinel~\nStats1 0 1 0 0 5 0\nStats2 1 4 8\nStats3 1 3 0\n#ENDMOBILE\n`;
  const object = (vnum) =>
    `#OBJECT\n${names('bun', vnum)}Type food~\nWFlags take~\nValues 2 0 0 0 0 0\nStats 1 3 0 1 0\n#ENDOBJECT\n`;
  const room = (vnum) => {
    const exits = ways(vnum, rooms).map(({ name, to }) => `#EXIT\nDirection ${name}~\nToRoom ${to}\n#ENDEXIT\n`);
    const resets = vnum <= Math.ceil(rooms / 10) ? `Reset M 0 ${vnum} 1 ${vnum}\n  Reset G 1 ${vnum} 5\n` : '';
    return `#ROOM\nVnum ${vnum}\nName Corridor~\nSector city~\nDesc ${prose(vnum)}\n~\n${exits.join('')}${resets}#ENDROOM\n`;
  };
  const header = '#FUSSAREA\n#AREADATA\nVersion 1\nName The Hall~\n#ENDAREADATA\n';
  return { 'hall.are': `${header}${things(rooms, mobile)}${things(rooms, object)}${each(rooms, room)}#ENDAREA\n` };
}

function circle(rooms) {
  const mobile = (vnum) => `${strings('rat', vnum)}It is grey.\n~\nbd 0 0 S\n1 20 9 1d4+8 1d3+0\n5 10\n8 8 0\n`;
  const resets = things(rooms, (vnum) => `M 0 ${vnum} 1 ${vnum}\nG 1 ${vnum} 5\n`);
  return {
    'zon/0.zon': `#0\nThe Hall~\n0 ${rooms} 10 2\n${resets}S\n$\n`,
    'wld/0.wld': `${dikuRooms(rooms)}$\n`,
    'mob/0.mob': `${things(rooms, mobile)}$\n`,
    'obj/0.obj': `${things(rooms, (vnum) => `${strings('bun', vnum)}~\n19 0 a\n2 0 0 0\n1 3 0\n`)}$\n`,
  };
}

function native(rooms) {
  const room = (id) => {
    const exits = ways(id, rooms).map(({ name, to }) => `${name}: r${to}`);
    const creatures = id <= Math.ceil(rooms / 10) ? `    creatures: [{ creature: c${id}, carries: [o${id}] }]\n` : '';
    return `  - id: r${id}\n    name: Corridor\n    description: ${prose(id)}\n    exits: { ${exits.join(', ')} }\n${creatures}`;
  };
  const creatures = things(rooms, (id) => `  - { id: c${id}, name: a rat }\n`);
  const objects = things(rooms, (id) => `  - { id: o${id}, name: a bun }\n`);
  return { 'hall.yaml': `rooms:\n${each(rooms, room)}creatures:\n${creatures}objects:\n${objects}` };
}

const colon = (rooms) => ({
  'hall.txt': each(
    rooms,
    (id) => `${id}:${prose(id)}:0:${id < rooms ? id + 1 : 0}:0:${id - 1}:${id % 10 ? '' : 'a bun'}\n`,
  ),
});

const WIDTH = 10;
const FINDS = ['', ',Coin,5', ',Pedlar,9', ',Chest,10'];
const tileRows = (rooms) =>
  upTo(Math.ceil(rooms / WIDTH)).map((row) => upTo(WIDTH).map((at) => `field ${row} by ${at},0${FINDS[at] ?? ''}`));

const csv = (rooms) => ({
  'hall.csv': tileRows(rooms)
    .map((row) => `"${row.join('";"')}"\n`)
    .join(''),
});

function xlsx(rooms) {
  const cell = (row) => (text, at) => `<c r="${'ABCDEFGHIJ'[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = tileRows(rooms).map((row, at) => `<row r="${at + 1}">${row.map(cell(at + 1)).join('')}</row>`);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="Map" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
  };
}

/** A workbook comes as its parts, so that they can be damaged, and `pack` joins them. */
export function writeWorld(folder, files, pack) {
  const parts = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  for (const [name, bytes] of 'xl/workbook.xml' in files ? [['hall.xlsx', pack(new Map(parts))]] : parts) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

export const WORLDS = { rom, merc, envy, smaug, fuss, circle, native, colon, csv, xlsx };
