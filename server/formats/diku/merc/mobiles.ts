import { areaIdOf, labelOf, type DefId, type DiceDef, type MobileDef } from '../../../engine/definitions.ts';
import { clamp } from '../../../protocol/numbers.ts';
import type { Draft } from '../draft.ts';
import { readInlinePrograms } from '../inline-programs.ts';
import { byPrefix, flagNames, hyphenated } from '../names.ts';
import { MOBILE } from '../rom/mobiles.ts';
import { MOBILE_FLAGS, POSITIONS, RACES, SEXES } from '../rom/tables.ts';
import { readNames } from '../rom/things.ts';
import { records, type Section } from '../sections.ts';
import { isNumberNext, readNumbers, unused } from './numbers.ts';
import type { Tables } from './tables.ts';

const GOLD_TO_WEALTH = 20;
const HIGHEST_LEVEL = 1000;
const RACE = /[^\d~\n+-][^~\n]*~|~/y;

interface Numbers {
  readonly level: number;
  readonly gold: number;
  readonly positions: readonly [number, number];
  readonly race?: string;
  readonly sex: MobileDef['sex'];
  /** From the hitroll to the experience, as written. */
  readonly stated: string;
}

function readOpening(draft: Draft, id: DefId, { acts, affects }: Pick<Tables, 'acts' | 'affects'>): MobileDef {
  const { scanner } = draft;
  const opening = {
    ...readNames(draft, id),
    description: draft.text('the description'),
    flags: flagNames(scanner.flags('the act flags'), acts),
    affects: flagNames(scanner.flags('the affects flags'), affects),
  };
  // Servers that ran out of bits put further sets before the alignment.
  const start = scanner.start();
  const numbers = [scanner.number('the alignment')];
  while (isNumberNext(draft)) numbers.push(scanner.number('the alignment'));
  const alignment = numbers.pop();
  if (numbers.length > 0) draft.keep(start, 'sets of flags', 'flags', numbers.join(' '));
  scanner.letter('the S after the alignment');
  return { ...opening, alignment };
}

function readFigures(draft: Draft): Numbers {
  const { scanner } = draft;
  return readNumbers(draft, (endLine) => {
    endLine();
    const level = scanner.number('the level');
    const start = scanner.start();
    for (const what of ['the hitroll', 'the armour class']) scanner.number(what);
    for (const what of ['the hit points', 'the damage']) scanner.dice(what);
    const fighting = scanner.text.slice(start, scanner.position);
    endLine();
    const gold = scanner.number('the gold');
    const stated = `${fighting} ${gold} ${scanner.number('the experience')}`;
    endLine();
    const first = scanner.number('the position');
    const race = scanner.match(RACE)?.[0].slice(0, -1);
    const positions = [first, race === undefined ? scanner.number('the position') : first] as const;
    const sex = SEXES[scanner.number('the sex')] ?? 'none';
    endLine();
    return { level, gold, positions, race, sex, stated };
  });
}

const between = (low: number, high: number): DiceDef => ({ count: 1, sides: high - low + 1, bonus: low - 1 });

/** Merc and Envy pay no heed to the dice and armour in the file, which are often all 0. */
function strengthAt(written: number): Pick<MobileDef, 'hitPoints' | 'damage' | 'armour'> {
  const level = clamp(written, 1, HIGHEST_LEVEL);
  const armour = 100 - Math.trunc((200 * level) / 32);
  return {
    hitPoints: between(8 * level + Math.trunc(level ** 2 / 4), 8 * level + level ** 2),
    damage: between(Math.max(1, Math.trunc(level / 2)), Math.trunc((3 * level) / 2)),
    armour: [armour, armour, armour, armour],
  };
}

/** Envy 2, which is known by its races, works out the gold from the level too. */
function wealthOf({ level, gold, race }: Numbers): number {
  if (race !== undefined) return 10 * Math.min(level, HIGHEST_LEVEL) ** 2;
  return Math.max(0, Math.ceil(gold / GOLD_TO_WEALTH));
}

export const programOwner = (id: DefId): string => `${areaIdOf(id)}:m${labelOf(id)}`;

/** Every one starts on its feet, whatever its positions say. */
export function mobilesBy(tables: Tables): Section {
  return records({
    ...MOBILE,
    read(draft, id): MobileDef {
      const opening = readOpening(draft, id, tables);
      const numbers = readFigures(draft);
      const programs = readInlinePrograms(draft, programOwner(id));
      const [race, wealth] = [hyphenated(numbers.race ?? ''), wealthOf(numbers)];
      return {
        ...opening,
        level: numbers.level,
        ...strengthAt(numbers.level),
        offence: ['disarm', 'dodge', 'parry', 'trip'],
        sex: numbers.sex,
        ...(race !== '' && { race }),
        ...(wealth > 0 && { wealth }),
        ...(programs.length > 0 && { programs }),
        ...unused(numbers.stated),
      };
    },
  });
}

/** ROM's #MOBOLD. The rules work out such a mobile's dice and armour from its level, so the definition has none. */
export const readOldMobiles = records({
  ...MOBILE,
  read(draft, id): MobileDef {
    const opening = readOpening(draft, id, { acts: MOBILE_FLAGS.flags, affects: MOBILE_FLAGS.affects });
    const { level, gold, positions, sex } = readFigures(draft);
    return {
      ...opening,
      level,
      wealth: Math.trunc(gold / GOLD_TO_WEALTH),
      race: byPrefix(opening.keywords[0] ?? '', RACES) ?? 'human',
      offence: ['disarm', 'dodge', 'trip'],
      startPosition: POSITIONS[positions[0]] ?? 'standing',
      defaultPosition: POSITIONS[positions[1]] ?? 'standing',
      sex,
    };
  },
});
