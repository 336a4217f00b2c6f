import type { AreaDef } from '../../engine/definitions.ts';
import type { TraitKey } from '../../engine/traits.ts';
import type { DefPath, Extensions, Format, Problem, Reading, SourceFile } from '../format.ts';
import { quoted } from '../problems.ts';
import { areaOf, qualifier } from './area.ts';
import { childOf, type Complaint } from './complaints.ts';
import { resetsOf, type PlacedReset } from './resets.ts';
import { areaSchema, type WrittenArea } from './schema.ts';
import { validate } from './validate.ts';
import { YamlFile } from './yaml.ts';

const SECTIONS = 'rooms|objects|creatures|resets|shops|specials|programs|help|socials';
const SECTION_KEY = new RegExp(`^[ \\t]{0,8}(?:${SECTIONS}) ?:[ \\t]*(?:[[{#&]|$)`, 'm');
const FLOW_AREA = new RegExp(`^\\s*\\{[^]*?\\b(?:${SECTIONS})"?: ?\\[`);
const YAML_NAME = /\.ya?ml$/i;
/** Enough to show that a YAML file was meant as an area, however damaged. */
const AREA_KEY = /^(?:rooms?|objects|creatures|socials|start|realm)\b|^[ \t]*(?:- )?[{ ]*(?:exits|roomLine):/im;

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

/** Turns a way into the definitions into one into what was written. */
function writtenPath(
  path: DefPath,
  area: Pick<AreaDef, 'rooms'>,
  written: WrittenArea,
  resets: PlacedReset[],
): DefPath {
  const [section, index, part, position, ...rest] = path;
  const at = Number(index);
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

function read({ name: file, id, text }: SourceFile, { traits }: Extensions): Reading {
  const yaml = new YamlFile(text);
  const error = (line: number, message: string): Problem => ({ severity: 'error', file, line, message });
  const loaded = yaml.load();
  if ('faults' in loaded) return { problems: loaded.faults.map((f) => error(f.line, f.message)), lineOf: () => 1 };

  const { complaints, written, data, inFile } = validate(areaSchema(traits), loaded.data ?? null);
  const problems = complaints.map(({ path, message }) => error(yaml.lineOf(path), message));
  if (!written) return { problems, lineOf: () => 1 };

  const lineOf = (path: DefPath): number => yaml.lineOf(inFile(path));
  gatherTraits(written, data, traits);
  const qualify = qualifier(id, written);
  const resets = resetsOf(written, qualify);
  const area = { ...areaOf(id, written, qualify), resets: resets.map(({ reset }) => reset) };
  return {
    area,
    problems: [...problems, ...repeatedIds(written, lineOf).map(({ path, message }) => error(lineOf(path), message))],
    lineOf: (path) => lineOf(writtenPath(path, area, written, resets)),
  };
}

export const nativeFormat: Format = {
  name: 'native',
  recognises: ({ name, text }) =>
    YAML_NAME.test(name)
      ? AREA_KEY.test(text) || SECTION_KEY.test(text) || FLOW_AREA.test(text)
      : SECTION_KEY.test(text) || FLOW_AREA.test(text),
  read,
};
