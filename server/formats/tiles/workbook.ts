import { counted } from '../../protocol/text.ts';
import { MOST_TILES, positionOf } from './cells.ts';
import { isZip, pack, unpack, type Parts } from './zip.ts';

const MEGABYTES_UNPACKED = 64;
const MOST_CELLS = 2 * MOST_TILES;
const MOST_SHEETS = 100;
const WORKBOOK = 'xl/workbook.xml';
const OLD_OFFICE_MARK = Buffer.from('d0cf11e0a1b11ae1', 'hex');

const DAMAGED = 'this workbook is damaged. Open it in your spreadsheet and save it again, as .xlsx or CSV.';
const TOO_LARGE =
  `this workbook is too large: the most is ${counted(MOST_CELLS, 'cell')}, ${MOST_SHEETS} sheets and ` +
  `${MEGABYTES_UNPACKED} MB unpacked. Copy the map to the top left of a new workbook.`;

/** A row or cell that has only been coloured or sized, which can be a million rows down. */
const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row\s[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g;
const ADDRESS = /\sr\s*=\s*["']([^"']*)/g;

export type Sheet = readonly (readonly string[])[];

export function isWorkbook(bytes: Buffer): boolean {
  return isZip(bytes) && (bytes.includes(WORKBOOK) || bytes.includes('xl/worksheets/'));
}

/** What to tell the owner of a spreadsheet that cannot be read. */
export function otherSpreadsheet(bytes: Buffer, name: string): string | undefined {
  const advice = 'Open it, choose "Save As", and save it as .xlsx or CSV.';
  if (isZip(bytes) && bytes.subarray(0, 200).includes('opendocument.spreadsheet')) {
    return `an OpenDocument spreadsheet (.ods) cannot be read. ${advice}`;
  }
  if (!bytes.subarray(0, OLD_OFFICE_MARK.length).equals(OLD_OFFICE_MARK)) return undefined;
  if (!/\.xls.?$/i.test(name) && !bytes.includes('Workbook', 0, 'utf16le')) return undefined;
  return `an old Excel file (.xls), or one with a password, cannot be read. ${advice}`;
}

/** The library fills in every cell up to the furthest one, so this is the work that a sheet would take. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ''] of xml.matchAll(ADDRESS)) {
    const { row, column } = positionOf(address) ?? { row: Number(address) || 0, column: 1 };
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    if (rows * columns > MOST_CELLS) break;
  }
  return rows * columns;
}

/** Trims the sheets, and says whether what is left is small enough to read. */
function trimToFit(parts: Parts): boolean {
  let cells = 0;
  for (const [name, part] of parts) {
    if (!part.includes('sheetData')) continue;
    const xml = part.toString().replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    cells += cellsSpanned(xml);
    parts.set(name, Buffer.from(xml));
  }
  const sheets =
    parts
      .get(WORKBOOK)
      ?.toString()
      .match(/<(?:\w+:)?sheet\s/g) ?? [];
  return cells <= MOST_CELLS && sheets.length <= MOST_SHEETS;
}

/** The sheets of an `.xlsx` file, or why it cannot be read. */
export async function sheetsOf(bytes: Buffer): Promise<Sheet[] | string> {
  const parts = unpack(bytes, (name) => /^xl\/.*\.xml(?:\.rels)?$/.test(name), MEGABYTES_UNPACKED * 1024 * 1024);
  if (parts === 'damaged') return DAMAGED;
  if (parts === 'too large' || !trimToFit(parts)) return TOO_LARGE;
  const { default: readWorkbook } = await import('read-excel-file/universal');
  try {
    const sheets = await readWorkbook(new Uint8Array(pack(parts)).buffer);
    return sheets.map(({ data }) => data.map((row) => row.map((value) => String(value ?? ''))));
  } catch {
    return DAMAGED;
  }
}
