import { names, type Names } from '../names.ts';
import {
  ATTACKS,
  MOBILE_FLAGS,
  OBJECT_FLAGS,
  OBJECT_TYPES,
  ROOM_FLAGS,
  SECTORS,
  SPELL_SLOTS,
  STATS,
} from '../rom/tables.ts';

/** What the numbers of one branch mean. Merc's are the start of ROM's, and each descendant went its own way from there. */
export interface Tables {
  readonly acts: Names;
  readonly affects: Names;
  readonly types: Names;
  readonly objectFlags: Names;
  readonly attacks: Names;
  readonly stats: Names;
  readonly spells: ReadonlyMap<number, string | undefined>;
  readonly roomFlags: Names;
  readonly sectors: Names;
}

const upTo = (last: string, known: Names): Names => known.slice(0, known.indexOf(last) + 1);
const changed = (known: Names, changes: Readonly<Record<number, string>>): Names => Object.assign([...known], changes);

const LAST_SHARED_SLOT = 204;

export const MERC_TABLES: Tables = {
  acts: upTo('practice-teacher', MOBILE_FLAGS.flags),
  affects: changed(upTo('pass-door', MOBILE_FLAGS.affects), { 6: 'hold', 11: 'flaming', 14: 'paralysis' }),
  types: upTo('pill', OBJECT_TYPES),
  objectFlags: upTo('inventory', OBJECT_FLAGS),
  attacks: upTo('suction', ATTACKS),
  stats: upTo('save-spell', STATS),
  spells: new Map([
    ...[...SPELL_SLOTS].filter(([slot]) => slot <= LAST_SHARED_SLOT),
    [501, 'general-purpose'],
    [502, 'high-explosive'],
  ]),
  roomFlags: upTo('no-recall', ROOM_FLAGS),
  sectors: SECTORS,
};

export const ENVY_TABLES: Tables = {
  ...MERC_TABLES,
  acts: [...MERC_TABLES.acts, 'gambler'],
  affects: [
    ...changed(MERC_TABLES.affects, { 11: 'change-sex', 14: 'polymorph' }),
    ...names('water-walking summoned mute water-breathing vampire-bite ghoul flaming'),
  ],
  objectFlags: [...MERC_TABLES.objectFlags, ...names('poisoned vampire-bane holy')],
  attacks: [...MERC_TABLES.attacks, 'chop'],
  stats: [...MERC_TABLES.stats, 'race'],
  roomFlags: changed(MERC_TABLES.roomFlags, { 4: 'underground', 14: 'silent' }),
  sectors: changed(SECTORS, { 8: 'underwater' }),
};

/** Envy's names for spells that ours calls otherwise. */
export const SPELL_NAMES: ReadonlyMap<string, string> = new Map([
  ['protection', 'protection-evil'],
  ['invis', 'invisibility'],
]);
