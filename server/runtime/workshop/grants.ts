import { z } from 'zod';
import {
  allPlayers,
  identity,
  isRefusal,
  playerCalled,
  roleOf,
  state,
  type Entity,
  type World,
} from '../../engine/index.ts';
import type { Editor } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';

/** Kept on the character, so that whoever takes a deleted builder's name inherits nothing. */
const granted = state('workshop.granted', z.array(z.string()));

export function editorOf(world: World, player: Entity): Editor {
  return { name: world.get(identity, player)?.name ?? '', role: roleOf(world, player) };
}

export function mayChange(world: World, { name, role }: Editor, area: string): boolean {
  if (role !== 'builder') return role === 'admin';
  const builder = playerCalled(world, name);
  return !isRefusal(builder) && (world.get(granted, builder)?.includes(area) ?? false);
}

export function allGrants(world: World): { builder: string; area: string }[] {
  return [...allPlayers(world)].flatMap((player) =>
    (world.get(granted, player) ?? []).map((area) => ({ builder: editorOf(world, player).name, area })),
  );
}

export function setGrant(world: World, name: string, area: string, isGranted: boolean): Report {
  const builder = playerCalled(world, name);
  if (isRefusal(builder)) return { ok: false, lines: [`There is no player called "${name}".`] };
  if (isGranted && roleOf(world, builder) === 'player') return { ok: false, lines: [`${name} is not a builder.`] };
  const others = (world.get(granted, builder) ?? []).filter((id) => id !== area);
  world.set(granted, builder, isGranted ? [...others, area] : others);
  return { ok: true, lines: [`${name} may ${isGranted ? 'now' : 'no longer'} change ${area}.`] };
}

/** A new area is its maker's alone, whoever had an earlier one of that name. */
export function grantAfresh(world: World, maker: Editor, area: string): void {
  for (const player of allPlayers(world)) {
    if (world.get(granted, player)?.includes(area)) setGrant(world, editorOf(world, player).name, area, false);
  }
  if (maker.role === 'builder') setGrant(world, maker.name, area, true);
}
