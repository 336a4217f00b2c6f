import {
  askWhichOne,
  form,
  here,
  inScope,
  isBusy,
  notFound,
  occupy,
  parseNaming,
  pickNamed,
  refuse,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { whyUnlearned } from '../growth/index.ts';
import {
  adjustVitals,
  classes,
  classOf,
  levelOf,
  skillOf,
  spoken,
  townCommand,
  trySkill,
  vitalsOf,
  whyNotAtLeast,
} from '../sheet/index.ts';
import { hasRoomFlag } from '../terrain/index.ts';
import { aim, castSpell, takesObjects } from './cast-spell.ts';
import { topic } from './casting.ts';
import { farOff, nobodyFarOff, splitSpell } from './naming.ts';
import { spells, type Spell } from './table/index.ts';

const USUAL = { mana: 15, lag: 12, position: 'fighting' } as const;

/** How far past the spell's level the character is. Negative if they are too low, or of the wrong class. */
function mastery(world: World, character: Entity, spell: Spell): number {
  return levelOf(world, character) - (spell.levels?.[classOf(world, character) ?? ''] ?? Infinity);
}

function costOf(world: World, character: Entity, spell: Spell): number {
  return Math.max(spell.mana ?? USUAL.mana, Math.trunc(100 / (2 + Math.max(0, mastery(world, character, spell)))));
}

function knownSpells(world: World, character: Entity): [string, Spell][] {
  return [...spells.all(world)].filter(
    ([name, spell]) => mastery(world, character, spell) >= 0 && skillOf(world, character, name) > 0,
  );
}

function listSpells({ world, actor }: Call): Refusal | void {
  const rows = knownSpells(world, actor)
    .map(([name, spell]) => [spoken(name), String(costOf(world, actor, spell)), `${skillOf(world, actor, name)}%`])
    .toSorted(([a = ''], [b = '']) => a.localeCompare(b, 'en'));
  if (rows.length === 0) return refuse('{Actor} {know} no spells yet. Type "help magic" to find out about them.');
  world.show(actor, { kind: 'table', topic, title: 'Your spells', columns: ['Spell', 'Mana', 'Skill'], rows });
}

function candidates({ world, actor }: Call, spell: Spell, typed: string): Entity[] | Refusal {
  const naming = parseNaming(typed);
  if (naming.which === 'all') return refuse('That takes one at a time.');
  if (spell.target === 'distant') {
    const found = farOff(world, actor, typed);
    return found.length > 0 ? found : nobodyFarOff(typed);
  }
  const search = { world, actor, scope: spell.target === 'object' ? 'carried' : 'here' } as const;
  const near = [inScope(search), takesObjects(spell) ? inScope({ ...search, scope: 'carried' }) : []];
  const found = near.map((each) => pickNamed(world, actor, naming, each)).find(({ length }) => length > 0);
  return found ?? notFound(search, naming, typed);
}

function attempt({ world, actor }: Call, name: string, spell: Spell, named: Entity | undefined): Refusal | void {
  if (hasRoomFlag(here(world, actor), 'silent')) return refuse('No spell can be spoken in this place.');
  if (spell.target === 'self' && named && named !== actor) return refuse('That spell works only on its caster.');
  const target = aim(world, actor, spell, named);
  if ('refused' in target) return target;
  const [cost, { mana }] = [costOf(world, actor, spell), vitalsOf(world, actor)];
  if (mana < cost) return refuse('That spell needs {cost} mana, and {actor:they} {have} {mana}.', { cost, mana });
  occupy(world, actor, spell.lag ?? USUAL.lag);
  if (!trySkill(world, actor, name)) {
    adjustVitals(world, actor, { mana: -Math.trunc(cost / 2) });
    return world.tell('{Actor} {stumble} over the words of a spell, and it fizzles out.', { actor }, { topic });
  }
  adjustVitals(world, actor, { mana: -cost });
  world.tell('{Actor} {cast} {spell}.', { actor, spell: spoken(name) }, { topic });
  const isCaster = actor.kind !== 'player' || classes.get(world, classOf(world, actor) ?? '')?.caster;
  const level = isCaster ? levelOf(world, actor) : Math.trunc((3 * levelOf(world, actor)) / 4);
  return castSpell(world, { caster: actor, spell: name, level, target });
}

function castByName(call: Call, typed: string): Refusal | void {
  const { world, actor } = call;
  const known = knownSpells(world, actor).map(([name]) => name);
  const split = splitSpell(typed, [...known, ...spells.all(world).keys()]);
  if ('refused' in split) return split;
  const { name, rest } = split;
  const spell = spells.get(world, name);
  if (!spell || !known.includes(name))
    return whyUnlearned(world, actor, name) ?? refuse('{Actor} cannot cast {spell}.', { spell: spoken(name) });
  const refusal = whyNotAtLeast(world, actor, spell.position ?? USUAL.position);
  if (refusal) return refusal;
  // A player's typing waits out the lag, but a creature under orders would not.
  if (actor.kind === 'mobile' && isBusy(world, actor)) return refuse('{Actor} {are} not ready yet.');
  const choices = rest === '' || spell.target === 'none' ? [] : candidates(call, spell, rest);
  if ('refused' in choices) return choices;
  if (choices.length < 2 || actor.kind !== 'player') return attempt(call, name, spell, choices[0]);
  const line = `cast '${name}' ${rest}`;
  askWhichOne(world, actor, line, {
    choices,
    name: { text: rest, start: line.length - rest.length, end: line.length },
  });
}

export const cast = townCommand({
  syntax: 'cast <spell:text>',
  help: 'Cast a spell, as in "cast cure light" or "cast \'magic missile\' rat". By itself, it lists the spells you know.',
  group: 'Magic',
  role: 'player',
  run: (call) => castByName(call, call.spell),
  also: [form('cast', listSpells)],
});
