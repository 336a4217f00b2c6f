import {
  hasRole,
  labelOf,
  playerCreated,
  refuse,
  switchSetting,
  travel,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { moving, type Move } from '../movement/index.ts';
import { classes, isInTown, LAST_NEWCOMER_LEVEL, profileOf } from '../sheet/index.ts';
import { choose } from './choosing.ts';
import { byVnum, giveFirstKit, outfit } from './kit.ts';

const SCHOOL_ROOM = '3700';

const schoolSetting = switchSetting('world.school', 'off');

function welcome(world: World, player: Entity): void {
  const school = world.setting(schoolSetting) && byVnum(world, world.atlas.rooms, SCHOOL_ROOM);
  if (school) travel(world, player, school);
  if (isInTown(world, player)) giveFirstKit(world, player);
}

/** A guild is named by a room's id, or by its vnum in an area that goes by them. */
function whyBarred(world: World, { actor, to, how }: Move): Refusal | undefined {
  if (actor.kind !== 'player' || how === 'home') return undefined;
  const name = world.atlas.areaOf(to.id)?.numbered ? labelOf(to.id) : to.id;
  const owners = [...classes.all(world)]
    .filter(([, { guilds }]) => guilds.includes(name) || guilds.includes(to.id))
    .map(([owner]) => owner);
  const [owner] = owners;
  if (!owner || owners.includes(profileOf(world, actor).class) || hasRole(world, actor, 'builder')) return undefined;
  return refuse('Only members of the {owner} guild may go in there.', { owner });
}

const HELP = `Everyone starts as a human warrior, and can play at once. Type "choose" to see the races and classes, then \
"choose race elf" or "choose class mage". You can change as often as you like up to level ${LAST_NEWCOMER_LEVEL}. \
You keep your level and belongings, and get back the practices and training points that you had spent.`;

export const newcomers: Feature = {
  name: 'newcomers',
  commands: [choose, outfit],
  settings: [schoolSetting],
  helps: [{ keywords: ['races', 'classes'], text: HELP }],
  listeners: [playerCreated.listen((world, { player }) => welcome(world, player)), moving.listen(whyBarred)],
};
