import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAreas } from '../../../server/formats/index.ts';
import { pack, unpack } from '../../../server/formats/tiles/zip.ts';
import { folderOf, read } from '../reading.ts';
import { fixture, TILES } from './maps.ts';

// The fixtures are one map as LibreOffice saves it. In the workbook it follows a sheet of marks.
const WORKBOOK = fixture('glade.xlsx');
const SHEET = 'xl/worksheets/sheet2.xml';
const open = (bytes, name = 'glade.xlsx') => read({ [name]: bytes }, TILES);

function edited(part, from, to) {
  const parts = unpack(WORKBOOK, () => true, 1e6);
  return pack(parts.set(part, Buffer.from(parts.get(part).toString().replace(from, to))));
}

test.each(['glade.xlsx', 'glade-comma.csv', 'glade-semi.csv', 'glade-tab.csv'])('P15, G5: %s is read', async (name) => {
  const { said, area } = await open(fixture(name), name);
  expect(said).toEqual([]);
  expect(area.rooms.map(({ description }) => description)).toEqual([
    'a mossy clearing',
    'a ford; it is shallow',
    'a café called "Mo’s"',
    'a dark hollow',
    'a ruined tower',
  ]);
});

test('a problem names the cell and row of the sheet', async () => {
  const { said } = await open(edited('xl/sharedStrings.xml', 'Wolf,8', 'Wolf,88'));
  expect(said).toEqual([expect.stringMatching(/^glade.xlsx:4: cell C4 has the unknown type "88"/)]);
});

test.each(['glade.xls', 'glade.ods'])('%s is refused with advice', async (name) => {
  expect((await open(fixture(name), name)).said).toEqual([expect.stringContaining('save it as .xlsx or CSV')]);
});

test('a workbook without a map is skipped in a folder, and an error when named', async () => {
  const marks = edited(SHEET, /<row.*<\/row>/s, '');
  const folder = folderOf({ 'glade.xlsx': WORKBOOK, 'marks.xlsx': marks });
  expect(await loadAreas([folder], TILES)).toMatchObject({ problems: [], skipped: ['marks.xlsx'] });
  expect((await open(marks)).said).toEqual([expect.stringContaining('no sheet of this workbook holds a map')]);
});

test('a far cell is refused if it is filled, and ignored if it is only coloured', async () => {
  const withFar = (cell) => open(edited(SHEET, '</sheetData>', `<row r="1048576">${cell}</row></sheetData>`));
  expect((await withFar('<c r="XFD1048576"><v>1</v></c>')).said[0]).toContain('too large');
  expect((await withFar('<c r="XFD1048576" s="0"/>')).said).toEqual([]);
});

test('a zip bomb is refused, though it claims to be small', async () => {
  const bomb = pack(new Map([['xl/workbook.xml', deflateRawSync(Buffer.alloc(65 * 1024 * 1024), { level: 1 })]]));
  const [listing, method, deflated] = [bomb.lastIndexOf('PK\x01\x02'), 10, 8];
  bomb.writeUInt16LE(deflated, listing + method);
  expect((await open(bomb)).said).toEqual([expect.stringContaining('too large')]);
});

test('a damaged workbook gives an area or an error, never an exception', async () => {
  expect((await open(WORKBOOK.subarray(0, -100))).said[0]).toContain('damaged');
  const damaged = fc.asyncProperty(fc.nat(WORKBOOK.length - 1), fc.nat(255), async (at, byte) => {
    const { areas, problems } = await open(Buffer.from(WORKBOOK).fill(byte, at, at + 1));
    expect(areas.length > 0 || problems.some(({ severity }) => severity === 'error')).toBe(true);
  });
  await fc.assert(damaged, { seed: 4, numRuns: 30 });
});
