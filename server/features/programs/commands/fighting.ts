import type { Entity } from '../../../engine/index.ts';
import { attack, dealDamage, opponentOf, whyNotAttack } from '../../combat/index.ts';
import { castSpell, spells } from '../../magic/index.ts';
import { adjustVitals, levelOf, vitalsOf } from '../../sheet/index.ts';
import { among, characterHere, objectsIn, othersHere } from '../finding.ts';
import { firstWord } from '../parser.ts';
import { Mistake, wholeNumber, type MobCommands, type Run } from '../run.ts';
import { isStandIn, STAND_IN_LEVEL } from '../stand-in.ts';

function setUpon({ world, self }: Run, victim: Entity | undefined): void {
  if (!victim || victim === self || opponentOf(world, self) || whyNotAttack(world, self, victim)) return;
  attack(world, self, victim);
}

/** Each word may be cut short, as in "blind" or "cure crit". */
export function spellMeant(typed: string, names: readonly string[]): string | undefined {
  const words = typed.toLowerCase().split(/[ _-]+/);
  return (
    names.find((name) => name === words.join('-')) ??
    names.find((name) => words.every((word, index) => name.split('-')[index]?.startsWith(word)))
  );
}

function spellCalled({ world }: Run, typed: string): string {
  const spell = spellMeant(typed, [...spells.all(world).keys()]);
  if (!spell || typed === '') throw new Mistake(`there is no spell "${typed}".`);
  return spell;
}

export const FIGHTING: MobCommands = {
  kill: (run, rest) => setUpon(run, characterHere(run, firstWord(rest)[0])),
  assist(run, rest) {
    const friend = characterHere(run, firstWord(rest)[0]);
    setUpon(run, friend && opponentOf(run.world, friend));
  },
  cast(run, rest) {
    const { world, self } = run;
    const [name, more] = firstWord(rest);
    const [word] = firstWord(more);
    const spell = spellCalled(run, name);
    const target =
      characterHere(run, word) ?? among(run, word, [...objectsIn(world, self), ...objectsIn(world, self.place)]);
    const level = isStandIn(self) ? STAND_IN_LEVEL : levelOf(world, self);
    if (target || word === '') castSpell(world, { caster: self, spell, level, target });
  },
  damage(run, rest) {
    const { world, self } = run;
    const [name, more] = firstWord(rest);
    const [low = '', high = '', lethal] = more.trim().split(/\s+/);
    const [least, most] = [wholeNumber(low), wholeNumber(high)];
    for (const victim of name.toLowerCase() === 'all' ? othersHere(run) : [characterHere(run, name)]) {
      if (!victim || !world.entity(victim.id)) continue;
      if (victim !== self && whyNotAttack(world, self, victim)) continue;
      const amount = Math.max(0, world.dice.between(least, Math.max(least, most)));
      const spare = Math.max(0, vitalsOf(world, victim).hitPoints - 1);
      if (lethal && amount > spare) dealDamage(world, { victim, amount, kind: 'other', noun: 'blow' });
      else adjustVitals(world, victim, { hitPoints: -Math.min(amount, spare) });
    }
  },
};
