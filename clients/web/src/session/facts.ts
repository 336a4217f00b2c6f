import type { ExploredPanel, LocationPanel, Panel } from '../../../../server/protocol/panels.ts';

/** The latest panel of each kind. */
export type Facts = { readonly [Each in Panel as Each['kind']]?: Each };

function withRoom(explored: ExploredPanel | undefined, { area, room }: LocationPanel): ExploredPanel {
  const rooms = explored?.area === area ? explored.rooms : [];
  const at = rooms.findIndex(({ num }) => num === room.num);
  return { kind: 'explored', area, rooms: at < 0 ? [...rooms, room] : rooms.with(at, room) };
}

export function factsAfter(facts: Facts, panel: Panel): Facts {
  if (panel.kind === 'location') return { ...facts, location: panel, explored: withRoom(facts.explored, panel) };
  return { ...facts, [panel.kind]: panel };
}
