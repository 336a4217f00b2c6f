import type { Entity, World } from '../../engine/index.ts';

export interface SpellCall {
  readonly caster: Entity;
  readonly spell: string;
  readonly level: number;
  readonly target?: Entity;
}

export function castSpell(world: World, { caster, spell }: SpellCall): void {
  world.tell('{Caster} {cast} {spell}.', { caster, spell: spell.replaceAll('-', ' ') });
}
