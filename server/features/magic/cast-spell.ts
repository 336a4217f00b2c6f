import { here, Hook, refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { attack, attacking, opponentOf, whyNotAttack } from '../combat/index.ts';
import { isAffected, isAwake, isInTown, spoken } from '../sheet/index.ts';
import { hasRoomFlag } from '../terrain/index.ts';
import { areTogether, rehearse, type Working } from './casting.ts';
import { charm, effect, sleep } from './kinds/effects.ts';
import { damage, drain, harm, heatMetal, smite, storm } from './kinds/hurting.ts';
import { detectPoison, farsight, identify, knowAlignment, reveal } from './kinds/knowing.ts';
import { create, enchant, fill } from './kinds/making.ts';
import { cancel, cure, dispel, heal, removeCurse } from './kinds/mending.ts';
import { locate, portal } from './kinds/reaching.ts';
import { recall, summon, teleport } from './kinds/travelling.ts';
import { spells, type Kind, type Spell } from './table/index.ts';

const HIGHEST_LEVEL = 1000;

const WORKINGS: Readonly<Record<Kind, Working>> = {
  damage,
  harm,
  smite,
  drain,
  'heat-metal': heatMetal,
  storm,
  heal,
  cure,
  'remove-curse': removeCurse,
  effect,
  sleep,
  charm,
  dispel,
  cancel,
  teleport,
  recall,
  summon,
  create,
  fill,
  enchant,
  identify,
  'detect-poison': detectPoison,
  'know-alignment': knowAlignment,
  farsight,
  reveal,
  locate,
  portal,
};

/** Any other kind counts as an attack when it is cast on someone else, whatever its row says. */
const GENTLE: ReadonlySet<Kind> = new Set(['heal', 'cure', 'remove-curse', 'effect', 'cancel', 'know-alignment']);

export interface SpellCall {
  readonly caster: Entity;
  readonly spell: string;
  readonly level: number;
  /** By default, the caster's opponent for a harmful spell, and the caster for any other. */
  readonly target?: Entity;
}

/** A spell has found its target, and is about to work. */
export const casting = new Hook<SpellCall>();

export function takesObjects({ target, marks, kind }: Spell): boolean {
  return target === 'object' || (kind === 'effect' && marks !== undefined) || kind === 'remove-curse';
}

function isAttack(spell: Spell, caster: Entity, target: Entity): boolean {
  if (target === caster || target.kind === 'object') return false;
  return spell.target === 'enemy' || spell.unwelcome === true || !GENTLE.has(spell.kind);
}

function whyNotOn(world: World, caster: Entity, spell: Spell, target: Entity): Refusal | undefined {
  if (target.kind === 'object') {
    if (!takesObjects(spell)) return refuse('That spell does not work on things like {target}.', { target });
    return target.place === caster.id ? undefined : refuse('Pick {target} up first.', { target });
  }
  if (spell.target === 'object') return refuse('That spell needs a thing that you carry. Name one after it.');
  const isInReach = spell.target === 'distant' ? isInTown(world, target) : target.place === caster.place;
  if (!isInReach) return refuse('{Target} {are} out of reach of that spell.', { target });
  if (!isAttack(spell, caster, target)) return undefined;
  if (target.place === caster.place) return whyNotAttack(world, caster, target);
  // Someone far off may be reached only if they could be attacked face to face. The caster's own seat at a table
  // counts only while they are in its room, so that is asked about first.
  return (
    world.ask(attacking, { attacker: caster, victim: target }) ??
    rehearse(world, () => {
      world.move(caster, target.place);
      return whyNotAttack(world, caster, target);
    })
  );
}

/** Whom or what the spell would land on, or why it cannot be cast. */
export function aim(world: World, caster: Entity, spell: Spell, named: Entity | undefined): Entity | Refusal {
  if (!isInTown(world, caster)) return refuse('That magic does not work here.');
  if (hasRoomFlag(here(world, caster), 'no-magic')) return refuse('No magic works in this place.');
  if (spell.target === 'none') return caster;
  const target = named ?? (spell.target === 'enemy' ? opponentOf(world, caster) : caster);
  if (!target || (spell.target === 'distant' && !named)) return refuse('That spell needs a target. Name one after it.');
  return whyNotOn(world, caster, spell, target) ?? target;
}

function hitBack(world: World, victim: Entity, caster: Entity): void {
  if (!areTogether(world, caster, victim) || opponentOf(world, victim)) return;
  if (isAwake(world, victim) && !isAffected(world, victim, 'charm')) attack(world, victim, caster);
}

/** Casts a spell with no mana, skill or lag. If it is refused, nothing has happened and nobody has been told. */
export function castSpell(world: World, call: SpellCall): Refusal | void {
  const { caster, spell: name } = call;
  const spell = spells.get(world, name);
  if (!spell) return refuse('The spell "{name}" does not exist in this world.', { name: spoken(name) });
  const target = aim(world, caster, spell, call.target);
  if ('refused' in target) return target;
  const level = clamp(Math.trunc(call.level), 1, HIGHEST_LEVEL);
  return world.atomically(() => {
    world.emit(casting, { ...call, level });
    const refusal = WORKINGS[spell.kind]({ world, caster, name, spell, level, target });
    if (!refusal && spell.target !== 'distant' && isAttack(spell, caster, target)) hitBack(world, target, caster);
    return refusal;
  });
}
