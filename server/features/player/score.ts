import { counted, joinText, type Text } from '../../protocol/text.ts';
import { command, here, Hook, nameOf, roleOf, type Entity, type World } from '../../engine/index.ts';

export interface ScoreRow {
  readonly label: string;
  readonly value: Text;
}

/** Answer the rows that a feature adds to `score`. */
export const scoreRows = new Hook<{ readonly player: Entity }, readonly ScoreRow[]>();

function basicRows(world: World, player: Entity): ScoreRow[] {
  const area = world.atlas.areaOf(here(world, player).id);
  const role = roleOf(world, player);
  const held = world.contents(player).length;
  return [
    ...(role === 'player' ? [] : [{ label: 'Role', value: role }]),
    ...(area ? [{ label: 'Area', value: area.name }] : []),
    { label: 'Carrying', value: held === 0 ? 'nothing' : counted(held, 'thing') },
  ];
}

export const score = command({
  syntax: 'score',
  group: 'You',
  role: 'player',
  help: 'See how your character is getting on.',
  run({ world, actor }) {
    const rows = [...basicRows(world, actor), ...world.gather(scoreRows, { player: actor }).flat()];
    const items = rows.map(({ label, value }) => joinText([label, value], ': '));
    world.show(actor, { kind: 'list', topic: 'score', title: nameOf(world, actor), items });
  },
});
