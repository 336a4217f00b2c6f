import type { Extensions, Format, Reading, SourceFile } from '../format.ts';
import { isNamedAsRom, isNamedAsYaml } from '../names.ts';
import { fileError } from '../problems.ts';
import { readMap } from './area.ts';
import { basicLayout, looksLikeBasic } from './basic.ts';
import { isFilled } from './cells.ts';
import { csvRows, sampleOf } from './csv.ts';
import { isMeantAsTile, proseOf } from './pairs.ts';
import { looksLikeMap, sheetLayout } from './sheet.ts';
import { isWorkbook, otherSpreadsheet, sheetsOf } from './workbook.ts';

const NO_MAP = 'no sheet of this workbook holds a map. Each tile is a cell such as "a mossy clearing,0".';

function bufferOf({ bytes }: SourceFile): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function holdsTile(rows: readonly (readonly string[])[]): boolean {
  return rows.some((texts) => texts.some(isMeantAsTile));
}

function recognisesText({ name, text, isExpected }: SourceFile): boolean {
  if (isNamedAsYaml(name) || isNamedAsRom(name)) return false;
  if (looksLikeBasic(text)) return true;
  const { rows } = sampleOf(text);
  const isBareColumn = !/^"/m.test(text) && rows.every((texts) => texts.filter(isFilled).length < 2);
  if (!isBareColumn) return looksLikeMap(rows) || (isExpected && holdsTile(rows));
  // Lines such as "Ada,0" are as likely to be marks as tiles, but a name has a capital and is not a phrase.
  const isDescribed = (cell: string): boolean => /^(?:\P{Lu}|\S+ \p{Ll}{3})/u.test(proseOf(cell) ?? '');
  return looksLikeMap(rows) && (isExpected || rows.flat().some(isDescribed));
}

function readText(file: SourceFile, extensions: Extensions): Reading {
  return readMap(file, extensions, (report) => {
    if (looksLikeBasic(file.text)) return basicLayout(file.text);
    const rows = csvRows(file.text, report);
    return rows && sheetLayout(rows, report);
  });
}

function recognisesWorkbook(file: SourceFile): boolean {
  return isWorkbook(bufferOf(file)) || otherSpreadsheet(bufferOf(file), file.name) !== undefined;
}

async function readWorkbook(file: SourceFile, extensions: Extensions): Promise<Reading> {
  const refused = (message: string): Reading => ({ problems: [fileError(file.name, message)], lineOf: () => 1 });
  const advice = otherSpreadsheet(bufferOf(file), file.name);
  if (advice !== undefined) return { ...refused(advice), doubt: 'unreadable' };
  const sheets = await sheetsOf(bufferOf(file));
  if (typeof sheets === 'string') return refused(sheets);
  const sheet = sheets.find(looksLikeMap) ?? (file.isExpected ? sheets.find(holdsTile) : undefined);
  if (!sheet) return { ...refused(NO_MAP), doubt: 'no area' };
  const rows = sheet.map((texts, index) => ({ texts, line: index + 1 }));
  return readMap(file, extensions, (report) => sheetLayout(rows, report));
}

export const tileTextFormat: Format = { name: 'tiles', takesRules: true, recognises: recognisesText, read: readText };

export const workbookFormat: Format = {
  name: 'tiles',
  takesRules: true,
  isBinary: true,
  recognises: recognisesWorkbook,
  read: readWorkbook,
};
