import { z } from 'zod';
import { isMapping, name, scalar, text, whole, word } from '../../engine/written.ts';
import { decode } from '../decode.ts';
import type { DefPath, Extensions, NamedBytes, Problem } from '../format.ts';
import { complaintsOf, listAllowed } from '../native/complaints.ts';
import { YamlFile } from '../native/yaml.ts';

/** The trait of an area that holds its rules file. */
export const RULES_TRAIT = 'tiles';

/** The rules that shape the area. The rest are the game's. */
const settingsSchema = z.object({
  name: name.nullish(),
  credits: scalar.nullish(),
  help: text.nullish(),
  start: scalar.nullish(),
  width: whole(1).nullish(),
  order: word.nullish(),
});

export interface Rules {
  readonly settings: z.output<typeof settingsSchema>;
  /** As they were written. Empty if they have a fault. */
  readonly data: unknown;
  readonly problems: readonly Problem[];
  readonly lineOf: (path: DefPath) => number;
}

const DEFAULTS: Rules = { settings: {}, data: {}, problems: [], lineOf: () => 1 };

export function readRules(file: NamedBytes | undefined, { traits }: Extensions): Rules {
  if (!file) return DEFAULTS;
  const refused = (faults: readonly { line: number; message: string }[]): Rules => ({
    ...DEFAULTS,
    problems: faults.map(({ line, message }) => ({ severity: 'error', file: file.name, line, message })),
  });
  const decoded = decode(file.bytes);
  if ('refusal' in decoded) return refused([{ line: 1, message: decoded.refusal }]);
  const yaml = new YamlFile(decoded.text);
  const loaded = yaml.load();
  if ('faults' in loaded) return refused(loaded.faults);

  const data = loaded.data ?? {};
  const schema = traits.find((trait) => trait.name === RULES_TRAIT)?.schema;
  const checked = schema?.safeParse(data, { error: listAllowed });
  const settings = settingsSchema.safeParse(isMapping(data) ? data : null);
  if (checked?.success !== false && settings.success) {
    return { settings: settings.data, data, problems: [], lineOf: (path) => yaml.lineOf(path) };
  }
  const complaints = complaintsOf((checked?.error ?? settings.error)?.issues ?? [], data);
  return refused(complaints.map(({ path, message }) => ({ line: yaml.lineOf(path), message })));
}
