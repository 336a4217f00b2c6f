import { mobileDefOf, objectDefOf, type Entity, type ObjectDef, type World } from '../../engine/index.ts';
import { equipped, levelOf, skillOf } from '../sheet/index.ts';

const ATTACKS_BY_KIND = {
  slash: 'slice slash whip claw grep cleave chop',
  pierce: 'stab bite pierce scratch peck sting chomp thrust',
  bash: 'blast pound crush suction beating charge slap punch peckb smash thwack',
  acid: 'digestion acbite slime',
  energy: 'wrath magic',
  holy: 'divine',
  lightning: 'shbite shock',
  fire: 'flbite flame',
  cold: 'frbite chill',
  negative: 'drain',
};

const KINDS: ReadonlyMap<string, string> = new Map(
  Object.entries(ATTACKS_BY_KIND).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind] as const)),
);

/** For the attack words that cannot stand in a sentence. */
const NOUNS: Readonly<Record<string, string>> = {
  peckb: 'peck',
  acbite: 'acid bite',
  shbite: 'sparking bite',
  flbite: 'fiery bite',
  frbite: 'icy bite',
  divine: 'holy light',
  drain: 'draining touch',
  pierce: 'jab',
};

/** What a character fights with. */
export interface Arms {
  readonly weapon?: { readonly item: Entity; readonly def: ObjectDef; readonly class: string };
  readonly noun: string;
  readonly kind: string;
  /** Absent for an exotic weapon, which nobody can practise. */
  readonly skillName?: string;
  /** 20 more than the percentage. */
  readonly skill: number;
}

function attackCalled(word: string | null | undefined, otherwise: string): Pick<Arms, 'noun' | 'kind'> {
  const kind = word ? KINDS.get(word) : undefined;
  return word && kind ? { noun: NOUNS[word] ?? word, kind } : { noun: otherwise, kind: 'bash' };
}

function armsWith(world: World, character: Entity, item: Entity | undefined): Arms {
  const def = item && objectDefOf(world, item);
  if (!item || def?.type !== 'weapon') {
    const attack = attackCalled(mobileDefOf(world, character)?.attack, character.kind === 'player' ? 'punch' : 'blow');
    return { skillName: 'hand-to-hand', skill: 20 + skillOf(world, character, 'hand-to-hand'), ...attack };
  }
  const weapon = { item, def, class: def.valueNames?.[0] ?? 'exotic' };
  const attack = attackCalled(def.valueNames?.[3], 'blow');
  if (weapon.class === 'exotic') return { weapon, skill: 20 + Math.min(100, 3 * levelOf(world, character)), ...attack };
  const skillName = weapon.class === 'staff' ? 'spear' : weapon.class;
  return { weapon, skillName, skill: 20 + skillOf(world, character, skillName), ...attack };
}

export function armsOf(world: World, character: Entity): Arms {
  return armsWith(world, character, equipped(world, character, 'wield'));
}

/** As a percentage. With no weapon, it is that of bare hands. */
export function weaponSkillOf(world: World, character: Entity, weapon: Entity | undefined): number {
  return armsWith(world, character, weapon).skill - 20;
}
