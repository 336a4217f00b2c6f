import { canSee, here, type Entity, type World } from '../../engine/index.ts';
import { attackersOf, opponentOf } from '../combat/index.ts';
import { castSpell } from '../magic/index.ts';
import { levelOf, rollPercent } from '../sheet/index.ts';
import type { Behaviour } from './behaviour.ts';

/** Each spell with the least level of its caster, and how many times as likely as usual it is. */
type Repertoire = Readonly<Record<string, readonly [level: number, weight?: number]>>;

export const MAGE: Repertoire = {
  blindness: [0],
  'chill-touch': [3],
  weaken: [7],
  teleport: [8],
  'colour-spray': [11],
  'change-sex': [12],
  'energy-drain': [13],
  fireball: [15, 3],
  plague: [20],
  'acid-blast': [20, 5],
};

export const CLERIC: Repertoire = {
  blindness: [0],
  'cause-serious': [3],
  earthquake: [7],
  'cause-critical': [9],
  'dispel-evil': [10],
  curse: [12],
  'change-sex': [12],
  flamestrike: [13],
  harm: [15, 3],
  plague: [15],
  'dispel-magic': [16, 4],
};

export const UNDEAD: Repertoire = {
  curse: [0],
  weaken: [3],
  'chill-touch': [6],
  blindness: [9],
  poison: [12],
  'energy-drain': [15],
  harm: [18, 8],
  plague: [20],
  teleport: [21],
};

export const JUDGE: Repertoire = { 'high-explosive': [0] };

const KINDNESSES = ['armor', 'bless', 'cure-blindness', 'cure-light', 'cure-poison', 'refresh', 'cure-disease'];
const ADEPT_PICKS = 16;
const TOO_GROWN_FOR_ADEPTS = 11;

/** The spells that a caster of that level draws from, each as many times as its weight. */
export function spellsAt(repertoire: Repertoire, level: number): string[] {
  return Object.entries(repertoire).flatMap(([spell, [least, weight = 1]]) =>
    level >= least ? Array.from({ length: weight }, () => spell) : [],
  );
}

function cast(world: World, caster: Entity, spell: string, sentence: string, target: Entity): true {
  world.tell(sentence, { caster, target }, { topic: 'combat' });
  castSpell(world, { caster, spell, level: levelOf(world, caster), target });
  return true;
}

function pickAttacker(world: World, creature: Entity, oneIn: number): Entity | undefined {
  if (!opponentOf(world, creature)) return undefined;
  return attackersOf(world, creature).find(() => world.dice.oneIn(oneIn));
}

export function casting(repertoire: Repertoire): Behaviour {
  return (world, creature) => {
    const target = pickAttacker(world, creature, 4);
    const spell = target && world.dice.pick(spellsAt(repertoire, levelOf(world, creature)));
    return spell ? cast(world, creature, spell, '{Caster} {hurl} a spell at {target}!', target) : undefined;
  };
}

export function breathing(element: 'acid' | 'fire' | 'frost' | 'gas' | 'lightning'): Behaviour {
  return (world, creature) => {
    // Gas fills the room, so it needs no aim.
    const target = element === 'gas' ? opponentOf(world, creature) : pickAttacker(world, creature, 8);
    return target && cast(world, creature, `${element}-breath`, '{Caster} {draw} a deep breath...', target);
  };
}

const ANY_BREATH = (['fire', 'lightning', 'lightning', 'gas', 'acid', 'frost', 'frost', 'frost'] as const).map(
  breathing,
);

export const breatheAny: Behaviour = (world, creature) =>
  opponentOf(world, creature) && world.dice.pick(ANY_BREATH)?.(world, creature);

export const adept: Behaviour = (world, creature) => {
  const target = world
    .playersIn(here(world, creature))
    .find(
      (player) =>
        levelOf(world, player) < TOO_GROWN_FOR_ADEPTS && canSee(world, creature, player) && world.dice.oneIn(2),
    );
  const spell = target && KINDNESSES[world.dice.below(ADEPT_PICKS)];
  if (!spell) return undefined;
  // A spell that is not needed is refused, and the words go unsaid with it.
  const refusal = world.atomically(() => {
    world.tell('{Creature} {murmur} a kindly spell over {target}.', { creature, target });
    return castSpell(world, { caster: creature, spell, level: levelOf(world, creature), target });
  });
  return refusal ? undefined : true;
};

export const poisonBite: Behaviour = (world, creature) => {
  const target = opponentOf(world, creature);
  if (!target || rollPercent(world) > 2 * levelOf(world, creature)) return undefined;
  return cast(world, creature, 'poison', '{Caster} {nip} {target} with venomous teeth!', target);
};
