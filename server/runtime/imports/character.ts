import { identity, stashOf, type Entity, type Pronouns, type World } from '../../engine/index.ts';
import { placePlayer } from '../../engine/travel.ts';
import { experiencePerLevel, skills, TOP_LEVEL } from '../../features/growth/index.ts';
import { spells } from '../../features/magic/index.ts';
import { byVnum } from '../../features/newcomers/kit.ts';
import { descriptions, LONGEST_DESCRIPTION } from '../../features/persona/index.ts';
import { coinsOf, earn, spend } from '../../features/purse/index.ts';
import { COINS_IN_GOLD } from '../../features/money/coins.ts';
import {
  addEffect,
  adjustVitals,
  ATTRIBUTES,
  effectsOf,
  FIRST_PROFILE,
  isInTown,
  maximaOf,
  races,
  updateProfile,
} from '../../features/sheet/index.ts';
import { hyphenated } from '../../formats/diku/names.ts';
import { tidy } from '../../formats/diku/prose.ts';
import type { KeyedRecord, SavedPlayer } from '../../formats/players/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { counted, plain } from '../../protocol/text.ts';
import { affectsIn } from './affects.ts';
import { giveBelongings, givePet } from './belongings.ts';

const CLASSES = ['mage', 'cleric', 'thief', 'warrior'];
const PRONOUNS_BY_SEX: readonly Pronouns[] = ['they', 'he', 'she'];
const FREE_POINTS = 40;
const MOST_POINTS = 500;

function wasImmortal(record: KeyedRecord): boolean {
  return Math.max(record.number('Levl') ?? 0, record.number('Tru') ?? 0) > TOP_LEVEL;
}

/** What cannot come, whatever the world. */
export function alwaysLeftBehind({ record, unread }: SavedPlayer): string[] {
  const [clan, aliases, calling] = [record.text('Clan'), record.all('Alias').length, record.number('Cla') ?? 0];
  return [
    wasImmortal(record) && `an immortal's rank (an ordinary player now, of level ${TOP_LEVEL} at most)`,
    CLASSES[calling] === undefined && `class number ${calling} (a ${FIRST_PROFILE.class} now)`,
    Boolean(clan) && `the clan ${clan}`,
    aliases > 0 && counted(aliases, 'alias', 'aliases'),
    ...unread,
  ].filter((note) => note !== false);
}

/** In ROM a point of creation past the free ones adds 5% to the cost of a level, and each 20 points double that rate. */
function oldLevelCost(usualCost: number, points: number): number {
  if (points < FREE_POINTS) return Math.max(1000, usualCost - (usualCost % 1000));
  const extra = Math.min(points, MOST_POINTS) - FREE_POINTS;
  return usualCost * 2 ** Math.floor(extra / 20) * (1 + (extra % 20) / 20);
}

function restoreProfile(world: World, player: Entity, record: KeyedRecord): string[] {
  const race = hyphenated(record.text('Race') ?? FIRST_PROFILE.race);
  const level = clamp(record.number('Levl') ?? 1, 1, TOP_LEVEL);
  const attributes = { ...FIRST_PROFILE.attributes };
  for (const [at, name] of ATTRIBUTES.entries()) attributes[name] = clamp(record.numbers('Attr')?.[at] ?? 13, 3, 25);
  const most = (at: number, usual: number): number =>
    clamp(record.numbers('HMVP')?.[at] ?? record.numbers('HMV')?.[2 * at + 1] ?? usual, 1);
  updateProfile(world, player, {
    race,
    class: CLASSES[record.number('Cla') ?? 0] ?? FIRST_PROFILE.class,
    chosen: true,
    level,
    attributes,
    alignment: clamp(record.number('Alig') ?? 0, -1000, 1000),
    hitPoints: most(0, FIRST_PROFILE.hitPoints),
    mana: most(1, FIRST_PROFILE.mana),
    movement: most(2, FIRST_PROFILE.movement),
    practices: clamp(record.number('Prac') ?? 0, 0),
    trains: clamp(record.number('Trai') ?? 0, 0),
  });
  // ROM counts all experience ever gained. The player is to be as far towards the next level as before.
  const cost = experiencePerLevel(world, player);
  const before = oldLevelCost(cost, record.number('Pnts') ?? FREE_POINTS);
  const progress = Math.round((((record.number('Exp') ?? 0) - level * before) * cost) / before);
  updateProfile(world, player, { experience: level < TOP_LEVEL ? clamp(progress, 0, cost - 1) : 0 });
  return races.get(world, race) ? [] : [`the traits of the race ${race}, which this world lacks`];
}

function restoreSkills(world: World, player: Entity, record: KeyedRecord): string[] {
  const learnt = new Map<string, number>();
  const unknown = new Set<string>();
  for (const { numbers, texts } of record.all('Sk')) {
    const [name, percent] = [hyphenated(texts[0] ?? ''), Math.min(numbers[0] ?? 0, 100)];
    if (!skills.get(world, name) && !spells.get(world, name)) unknown.add(name);
    // ROM lists at 1% even what a later level will bring. Here each of those comes when it is due.
    else if (percent > 1) learnt.set(name, percent);
  }
  // ROM has one skill for both.
  const spear = learnt.get('spear');
  updateProfile(world, player, { skills: { ...(spear && { staff: spear }), ...Object.fromEntries(learnt) } });
  return unknown.size > 0 ? [`skills that this world lacks (${[...unknown].join(', ')})`] : [];
}

function restoreEffects(world: World, player: Entity, record: KeyedRecord): void {
  for (const { spell: name, level, hours, modifiers } of affectsIn(record)) {
    const earlier = effectsOf(world, player).find((effect) => effect.name === name)?.modifiers ?? [];
    const wearsOff = spells.get(world, name)?.wearsOff;
    addEffect(world, player, { name, level, hours, modifiers: [...earlier, ...modifiers], wearsOff });
  }
}

function restoreVitals(world: World, player: Entity, record: KeyedRecord): void {
  const most = maximaOf(world, player);
  const [hitPoints = most.hitPoints, , mana = most.mana, , movement = most.movement] = record.numbers('HMV') ?? [];
  adjustVitals(world, player, {
    hitPoints: Math.max(1, hitPoints) - most.hitPoints,
    mana: mana - most.mana,
    movement: movement - most.movement,
  });
}

function restorePersona(world: World, player: Entity, { record, markup }: SavedPlayer): string[] {
  const who = world.get(identity, player);
  const pronouns = PRONOUNS_BY_SEX[record.number('TSex') ?? record.number('Sex') ?? 0];
  if (who && pronouns) world.set(identity, player, { ...who, pronouns });
  const description = plain(markup(tidy(record.text('Desc') ?? '')));
  if (description !== '') world.set(descriptions, player, description.slice(0, LONGEST_DESCRIPTION));
  return description.length > LONGEST_DESCRIPTION ? [`the description past ${LONGEST_DESCRIPTION} characters`] : [];
}

/** An old immortal may have left from a room that is closed to players, and so stays at the start. */
function restorePlace(world: World, player: Entity, record: KeyedRecord): string[] {
  const vnum = record.number('Room');
  if (vnum === undefined || wasImmortal(record)) return [];
  const room = byVnum(world, world.atlas.rooms, String(vnum));
  if (room) placePlayer(world, player, room);
  return room ? [] : [`a room that no loaded area defines (${vnum})`];
}

/** Makes a new character into the saved one. Returns what this world has no place for. */
export function restoreCharacter(world: World, player: Entity, saved: SavedPlayer): string[] {
  const { record } = saved;
  const place = restorePlace(world, player, record);
  if (isInTown(world, player)) for (const gift of world.contents(player)) world.remove(gift);
  const ofOtherGame = new Set(world.contents(player));
  const notes = [
    ...restoreProfile(world, player, record),
    ...restoreSkills(world, player, record),
    ...restorePersona(world, player, saved),
    ...place,
    ...giveBelongings(world, player, saved),
    ...givePet(world, player, saved),
  ];
  restoreEffects(world, player, record);
  restoreVitals(world, player, record);
  spend(world, player, coinsOf(world, player));
  earn(world, player, clamp(record.number('Gold') ?? 0, 0) * COINS_IN_GOLD + clamp(record.number('Silv') ?? 0, 0));
  if (!isInTown(world, player)) {
    for (const thing of world.contents(player)) if (!ofOtherGame.has(thing)) world.move(thing, stashOf(player));
  }
  return notes;
}
