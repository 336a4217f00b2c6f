import { counted, plain } from '../../protocol/text.ts';
import { canSee, command, nameOf, refuse, roleOf, type Entity, type World } from '../../engine/index.ts';

const MOST_LISTED = 50;

function lineFor(world: World, player: Entity): string {
  const [name, role] = [plain(nameOf(world, player)), roleOf(world, player)];
  return role === 'player' ? name : `${name} (${role})`;
}

export const who = command({
  syntax: 'who <name:word?>',
  group: 'Talking',
  role: 'player',
  help: 'See who is playing now. Add a name, or the start of one, to look for somebody.',
  run({ world, actor, name }) {
    const start = name?.toLowerCase();
    const fits = (player: Entity): boolean =>
      start === undefined || plain(nameOf(world, player)).toLowerCase().startsWith(start);
    const found = [...world.entities.online].filter(
      (player) => fits(player) && canSee(world, actor, player, 'by-name'),
    );
    if (name !== undefined && found.length === 0) return refuse('Nobody called "{name}" is playing now.', { name });

    const items = found.slice(0, MOST_LISTED).map((player) => lineFor(world, player));
    items.sort();
    const unlisted = found.length - items.length;
    if (unlisted > 0) items.push(`and ${counted(unlisted, 'other')}. Type "who NAME" to look for somebody.`);
    const title = `${counted(found.length, 'player')} ${name === undefined ? 'online' : 'found'}:`;
    return world.show(actor, { kind: 'list', topic: 'who', title, items });
  },
});
