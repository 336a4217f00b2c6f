import { z, type ZodType } from 'zod';

export type SettingValues = Readonly<Record<string, unknown>>;

/** Something that an owner can choose with `--set KEY=VALUE` or in the config file. */
export interface Setting<Value = unknown> {
  readonly key: string;
  /** Ends a sentence that begins "It takes". */
  readonly takes: string;
  /** Supplies the default too. */
  readonly schema: ZodType<Value>;
}

export function setting<Value>(key: string, takes: string, schema: ZodType<Value>): Setting<Value> {
  return { key, takes, schema };
}

export function wholeNumberSetting(key: string, range: { min: number; max: number; usual: number }): Setting<number> {
  const { min, max, usual } = range;
  return setting(key, `a whole number from ${min} to ${max}`, z.int().min(min).max(max).default(usual));
}

export function switchSetting(key: string, usual: 'on' | 'off'): Setting<boolean> {
  return setting(key, 'on or off', z.union([z.boolean(), z.stringbool()]).default(usual === 'on'));
}

export function valueOf<Value>({ key, schema }: Setting<Value>, values: SettingValues): Value {
  return schema.parse(values[key]);
}

export const RANDOM_START = 'random';

export const startSetting = setting(
  'world.start',
  `the id of a room, or ${RANDOM_START}`,
  z
    .union([z.string().min(1), z.int()])
    .transform((ref) => String(ref).toLowerCase())
    .optional(),
);
