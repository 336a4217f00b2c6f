import { DEFAULT_REALM } from '../../../engine/definitions.ts';
import { decode } from '../../decode.ts';
import type { DefPath, Extensions, Format, Problem, Reading, SourceFile } from '../../format.ts';
import { pastLimit } from '../../limits.ts';
import { fileError } from '../../problems.ts';
import { zonePartOf, type ZonePart } from '../../zones.ts';
import { Draft, type Parts } from '../draft.ts';
import { linked } from '../linking.ts';
import { warnOfUnknownNames } from '../unknown-names.ts';
import { atMarkupFor } from './colour.ts';
import { readMobiles } from './mobiles.ts';
import { readObjects } from './objects.ts';
import { Page } from './page.ts';
import { readRooms } from './rooms.ts';
import { readQuests, readTriggers } from './scripts.ts';
import { readShops } from './shops.ts';
import { readZone } from './zone.ts';

const READERS: Readonly<Record<ZonePart, (page: Page) => void>> = {
  zon: readZone,
  wld: readRooms,
  mob: readMobiles,
  obj: readObjects,
  shp: readShops,
  trg: readTriggers,
  qst: readQuests,
};

/** What only tbaMUD writes: triggers, quests, builders above a zone's name, and four sets of flags for one. */
const TBA_SIGNS: Readonly<Partial<Record<ZonePart, RegExp>>> = {
  trg: /^#/m,
  qst: /^#/m,
  zon: /^#\d+[ \t]*\n.*~[ \t]*\n.*~[ \t]*$/m,
  wld: /~[ \t]*\n-?\d+(?: \w+){4} -?\d+[ \t]*$/m,
  mob: /~[ \t]*\n(?:\w+ ){8}-?\d+ [SE][ \t]*$/m,
  obj: /~[ \t]*\n\d+(?: \w+){12}[ \t]*$/m,
};

const PART_WITH: Readonly<Record<string, ZonePart>> = {
  rooms: 'wld',
  mobiles: 'mob',
  specials: 'mob',
  objects: 'obj',
  shops: 'shp',
};

const OPENING = /^(?:#\s*\d|\$~?\s*$|CircleMUD)/m;

function recognises({ name, text, isExpected, parts = [] }: SourceFile): boolean {
  const part = zonePartOf(name);
  if (part === undefined || /^\s*#[A-Z]{4}/.test(text)) return false;
  return isExpected || parts.length > 0 || part === 'zon' || part === 'wld' || OPENING.test(text.slice(0, 200));
}

function filesOf(lead: SourceFile, problems: Problem[]): Map<ZonePart, SourceFile> {
  const files = new Map<ZonePart, SourceFile>();
  for (const { name, bytes } of [lead, ...(lead.parts ?? [])]) {
    const [part, decoded] = [zonePartOf(name), decode(bytes)];
    const text = 'text' in decoded ? decoded.text : '';
    const problem = 'refusal' in decoded ? fileError(name, decoded.refusal) : pastLimit('circle', { name, text });
    if (problem) problems.push(problem);
    else if (text.trim() === '')
      problems.push({ ...fileError(name, 'the file is empty: it lacks even its closing $.'), leftOut: true });
    else if (part) files.set(part, { ...lead, name, bytes, text });
  }
  return files;
}

function read(lead: SourceFile, extensions: Extensions): Reading {
  const problems: Problem[] = [];
  const files = filesOf(lead, problems);
  const format = [...files].some(([part, { text }]) => TBA_SIGNS[part]?.test(text)) ? 'tba' : 'circle';
  const drafts = new Map<ZonePart, Draft>();
  for (const [part, file] of files) {
    const page = new Page(file, format);
    READERS[part](page);
    warnOfUnknownNames(page.draft, extensions);
    drafts.set(part, page.draft);
  }
  const absent = new Draft({ ...lead, text: '' }, atMarkupFor);
  const of = (part: ZonePart): Draft => drafts.get(part) ?? absent;
  const { mobiles, specials } = of('mob').parts;
  const [{ rooms }, { objects }, { shops }] = [of('wld').parts, of('obj').parts, of('shp').parts];
  const parts: Parts = { ...of('zon').parts, rooms, mobiles, specials, objects, shops };
  const { header } = of('zon');
  const kept = [...drafts.values()].flatMap((draft) => draft.kept);
  const partAt = ([list]: DefPath): ZonePart => PART_WITH[String(list)] ?? 'zon';
  return {
    area: {
      id: lead.id,
      numbered: true,
      realm: DEFAULT_REALM,
      strictResets: true,
      ...header,
      name: header.name || lead.id,
      ...linked(parts),
      ...(kept.length > 0 && { kept }),
    },
    format,
    problems: [...problems, ...[...drafts.values()].flatMap((draft) => draft.allProblems())],
    lineOf: (path) => of(partAt(path)).lineOf(path),
    fileOf: (path) => (files.get(partAt(path)) ?? lead).name,
  };
}

/** CircleMUD and tbaMUD. It decodes its files itself, as any of them may be the one that is damaged. */
export const circleFormat: Format = { name: 'circle', isBinary: true, recognises, read };
