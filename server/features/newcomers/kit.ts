import { z } from 'zod';
import { nameOf, refuse, state, type Catalogue, type Entity, type ObjectDef, type World } from '../../engine/index.ts';
import { listInWords, plain } from '../../protocol/text.ts';
import { callingOf } from '../growth/index.ts';
import { equipped, hasWeaponFlag, LAST_NEWCOMER_LEVEL, levelOf, putOn, townCommand } from '../sheet/index.ts';
import { worthless } from '../money/index.ts';

interface Kit {
  readonly light: string;
  readonly body: string;
  readonly shield: string;
  readonly weapons: Readonly<Record<string, string>>;
}

/** By vnum: from the school of Merc, Envy and ROM, from SMAUG's academy, and from the shops of Circle's Midgaard. */
const KITS: readonly Kit[] = [
  {
    light: '3716',
    body: '3703',
    shield: '3704',
    weapons: {
      mace: '3700',
      dagger: '3701',
      sword: '3702',
      spear: '3717',
      staff: '3718',
      axe: '3719',
      flail: '3720',
      whip: '3721',
      polearm: '3722',
    },
  },
  { light: '10311', body: '10308', shield: '10310', weapons: { mace: '10315', dagger: '10312', sword: '10313' } },
  { light: '3030', body: '3043', shield: '3042', weapons: { mace: '3023', dagger: '3020', sword: '3021' } },
];
const MAP = '3162';

/** The pieces that a player was last given, by slot. A new piece replaces the old, so none pile up. */
const issued = state('newcomers.kit', z.record(z.string(), z.number()));

/** What a vnum means, if one of the areas that go by vnums defines it. */
export function byVnum<Def extends { readonly id: string }>(
  world: World,
  catalogue: Catalogue<Def>,
  vnum: string,
): Def | undefined {
  return catalogue.candidates(vnum).find(({ id }) => world.atlas.areaOf(id)?.numbered);
}

/** By slot. A kit counts only if its light, armour and shield are just that, as a world may use the vnums otherwise. */
function kitFor(world: World, player: Entity): [string, ObjectDef][] {
  const find = (vnum = ''): ObjectDef | undefined => byVnum(world, world.atlas.objects, vnum);
  for (const kit of KITS) {
    const [light, body, shield] = [find(kit.light), find(kit.body), find(kit.shield)];
    if (light?.type !== 'light' || !body?.wear?.includes('body') || !shield?.wear?.includes('shield')) continue;
    const weapons = [kit.weapons[callingOf(world, player).weapon], kit.weapons.sword].map((vnum) => find(vnum));
    const wield = weapons.find((def) => def?.type === 'weapon');
    return Object.entries({ light, body, shield, wield }).flatMap(([slot, def]) => (def ? [[slot, def]] : []));
  }
  return [];
}

/** No shop pays for what was free. */
function giveFree(world: World, player: Entity, def: ObjectDef): Entity {
  const gift = world.createObject(def, player);
  world.set(worthless, gift, true);
  return gift;
}

function issue(world: World, player: Entity, slot: string, def: ObjectDef): Entity {
  const before = world.get(issued, player) ?? {};
  const old = world.entity(before[slot] ?? '');
  if (old) world.remove(old);
  const piece = giveFree(world, player, def);
  world.set(issued, player, { ...before, [slot]: piece.id });
  putOn(world, player, piece, slot);
  return piece;
}

function fillEmptySlots(world: World, player: Entity): Entity[] {
  const isFree = (slot: string): boolean => {
    const weapon = equipped(world, player, 'wield');
    const needsBothHands = weapon !== undefined && hasWeaponFlag(world, weapon, 'two-handed');
    return !equipped(world, player, slot) && !(slot === 'shield' && needsBothHands);
  };
  return kitFor(world, player).flatMap(([slot, def]) => (isFree(slot) ? issue(world, player, slot, def) : []));
}

export function giveFirstKit(world: World, player: Entity): void {
  const map = fillEmptySlots(world, player).length > 0 && byVnum(world, world.atlas.objects, MAP);
  if (map && map.type === 'map') giveFree(world, player, map);
}

/** After a change of class, for a player who still wields the kit's weapon. */
export function swapKitWeapon(world: World, player: Entity): void {
  const held = equipped(world, player, 'wield');
  const [, def] = kitFor(world, player).find(([slot]) => slot === 'wield') ?? [];
  if (!held || !def || held.id !== world.get(issued, player)?.wield || held.def === def.id) return;
  world.reply(player, '{Actor} now {wield} {weapon}.', { weapon: issue(world, player, 'wield', def) });
}

export const outfit = townCommand({
  syntax: 'outfit',
  group: 'You',
  role: 'player',
  help: `Replace what you lack of the starting kit, up to level ${LAST_NEWCOMER_LEVEL}, in a world that has one. The lost pieces vanish.`,
  run({ world, actor }) {
    if (kitFor(world, actor).length === 0) return refuse('This world has no starting kit. Try its shops.');
    if (actor.kind !== 'player' || levelOf(world, actor) > LAST_NEWCOMER_LEVEL) {
      return refuse('The starting kit is for players up to level {last}. Try the shops.', {
        last: LAST_NEWCOMER_LEVEL,
      });
    }
    const pieces = fillEmptySlots(world, actor).map((piece) => plain(nameOf(world, piece)));
    if (pieces.length === 0) return refuse('{Actor} {have} a light, armour and a weapon already.');
    return world.reply(actor, '{Actor} {are} fitted out with {pieces}.', { pieces: listInWords(pieces) });
  },
});
