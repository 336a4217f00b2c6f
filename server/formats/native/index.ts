import type { AreaDef } from '../../engine/definitions.ts';
import { prepareTraits, type TraitKey } from '../../engine/traits.ts';
import { isMapping } from '../../engine/written.ts';
import { counted } from '../../protocol/text.ts';
import type { DefPath, Extensions, Format, Problem, Reading, SourceFile } from '../format.ts';
import { quoted } from '../problems.ts';
import { areaOf, qualifier, typeOf } from './area.ts';
import { childOf, type Complaint } from './complaints.ts';
import { looksNative } from './recognise.ts';
import { MOST_RESETS, resetCount, resetsOf, type PlacedReset } from './resets.ts';
import { areaSchema, type WrittenArea } from './schema.ts';
import { validate } from './validate.ts';
import { faultsOfNames } from './values.ts';
import { YamlFile } from './yaml.ts';

/** Moves each trait from among a definition's keys to its `traits`, as the builder wrote it. */
function gatherTraits(written: WrittenArea, data: unknown, traits: readonly TraitKey[]): void {
  const gather = (def: object, raw: unknown, kind: TraitKey['on'][number]): void => {
    const present = traits.filter(({ name, on }) => on.includes(kind) && name in def).map(({ name }) => name);
    for (const name of present) Reflect.deleteProperty(def, name);
    const given = present.map((name) => [name, childOf(raw, name)] as const).filter(([, value]) => value !== undefined);
    if (given.length > 0) Object.assign(def, { traits: Object.fromEntries(given) });
  };
  gather(written, data, 'area');
  for (const [section, kind] of [
    ['rooms', 'room'],
    ['objects', 'object'],
    ['creatures', 'mobile'],
  ] as const) {
    written[section]?.forEach((def, index) => gather(def, childOf(childOf(data, section), index), kind));
  }
}

function repeatedIds(written: WrittenArea, lineOf: (path: DefPath) => number): Complaint[] {
  return (['rooms', 'objects', 'creatures', 'programs'] as const).flatMap((section) => {
    const firsts = new Map<string, number>();
    return (written[section] ?? []).flatMap(({ id }, index) => {
      const first = firsts.get(id) ?? index;
      firsts.set(id, first);
      if (first === index) return [];
      const message = `the id ${quoted(id)} is already used on line ${lineOf([section, first, 'id'])}.`;
      return { path: [section, index, 'id'], message };
    });
  });
}

function giftsToNobody({ resets = [] }: WrittenArea): Complaint[] {
  const firstCreature = resets.findIndex(({ kind }) => kind === 'creature');
  const message = 'a "give" step needs a "creature" step before it, to say who gets the object.';
  return resets
    .slice(0, firstCreature < 0 ? undefined : firstCreature)
    .flatMap(({ kind }, index) => (kind === 'give' ? { path: ['resets', index], message } : []));
}

function misnamedValues({ objects = [] }: WrittenArea): Complaint[] {
  return objects.flatMap((object, index) => {
    const { values = [] } = object;
    const faults = Array.isArray(values) ? [] : faultsOfNames(typeOf(object), values);
    return faults.map(({ key, message }) => ({ path: ['objects', index, 'values', key], message }));
  });
}

/** YAML takes the end of `name: Room #1` for a comment, which a builder would not expect. */
function textsCutShort({ name: file, text }: SourceFile): Problem[] {
  const message = 'the text from " #" on is read as a comment. To keep it, put all of the text in quotes.';
  const isCut = (line: string): boolean => /^[ -]*(name|description|roomLine|text): +[^\s"'#|>[{][^#]* #\S/.test(line);
  return text
    .split('\n')
    .flatMap((line, index) => (isCut(line) ? { severity: 'warning', file, line: index + 1, message } : []));
}

/** Turns a way into the definitions into one into what was written. */
function writtenPath(
  path: DefPath,
  area: Pick<AreaDef, 'rooms'>,
  written: WrittenArea,
  resets: PlacedReset[],
): DefPath {
  const [section, index, part, position, ...rest] = path;
  const at = Number(index);
  if (section === 'specials') return [section, at, 'creature'];
  if (section === 'resets') return [...(resets[at]?.path ?? []), part === 'mobile' ? 'creature' : (part ?? '')];
  if (section === 'rooms' && (part === 'exits' || part === 'entrances')) {
    const key =
      part === 'exits'
        ? area.rooms[at]?.exits[Number(position)]?.direction
        : Object.keys(written.rooms?.[at]?.entrances ?? {})[Number(position)];
    return [section, at, part, key ?? '', ...rest.filter((step) => step !== 'door')];
  }
  const steps = path.filter((step) => step !== 'traits');
  return section === 'mobiles' ? ['creatures', ...steps.slice(1)] : steps;
}

function codeLinesOf(
  area: Pick<AreaDef, 'traits'>,
  traits: readonly TraitKey[],
  lineOf: (path: DefPath) => number,
): Pick<AreaDef, 'codeLines'> {
  const entries = traits.flatMap(({ name, holdsCode }) => {
    const pieces = area.traits?.[name];
    return Object.entries(holdsCode && isMapping(pieces) ? pieces : {}).map(([key, code]) => {
      const last = String(code).trimEnd().split('\n').length - 1;
      return [`${name}.${key}`, [lineOf([name, key, 0]), lineOf([name, key, last])]] as const;
    });
  });
  return entries.length > 0 ? { codeLines: Object.fromEntries(entries) } : {};
}

async function read(source: SourceFile, { traits }: Extensions): Promise<Reading> {
  const { name: file, id, text } = source;
  const yaml = new YamlFile(text);
  const error = (line: number, message: string): Problem => ({ severity: 'error', file, line, message });
  const loaded = yaml.load();
  if ('faults' in loaded) return { problems: loaded.faults.map((f) => error(f.line, f.message)), lineOf: () => 1 };

  const { complaints, written, data, inFile } = validate(areaSchema(traits), loaded.data);
  const problems = complaints.map(({ path, message }) => error(yaml.lineOf(path), message));
  if (!written) return { problems, lineOf: () => 1 };

  if (resetCount(written) > MOST_RESETS) {
    problems.push(error(yaml.lineOf(['rooms']), `the rooms hold more than ${counted(MOST_RESETS, 'thing')} in all.`));
    return { problems, lineOf: () => 1 };
  }

  const lineOf = (path: DefPath): number => yaml.lineOf(inFile(path));
  gatherTraits(written, data, traits);
  const qualify = qualifier(id, written);
  const resets = resetsOf(written, qualify);
  const area = { ...areaOf(id, written, qualify), resets: resets.map(({ reset }) => reset) };
  const slips = [...repeatedIds(written, lineOf), ...misnamedValues(written)];
  // Old servers pass over such a step, so areas that come from them have a few.
  const severity: Problem['severity'] = written.numbered ? 'warning' : 'error';
  await prepareTraits(traits, [area]);
  return {
    area: { ...area, ...codeLinesOf(area, traits, lineOf) },
    problems: [
      ...problems,
      ...slips.map(({ path, message }) => error(lineOf(path), message)),
      ...giftsToNobody(written).map(({ path, message }) => ({ severity, file, line: lineOf(path), message })),
      ...textsCutShort(source),
    ],
    lineOf: (path) => lineOf(writtenPath(path, area, written, resets)),
  };
}

export const nativeFormat: Format = { name: 'native', recognises: looksNative, read };
