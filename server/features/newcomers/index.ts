import { playerCreated, switchSetting, travel, type Entity, type Feature, type World } from '../../engine/index.ts';
import { isInTown, LAST_NEWCOMER_LEVEL } from '../sheet/index.ts';
import { choose } from './choosing.ts';
import { byVnum, giveFirstKit, outfit } from './kit.ts';

const SCHOOL_ROOM = '3700';

const schoolSetting = switchSetting('world.school', 'off');

function welcome(world: World, player: Entity): void {
  const school = world.setting(schoolSetting) && byVnum(world, world.atlas.rooms, SCHOOL_ROOM);
  if (school) travel(world, player, school);
  if (isInTown(world, player)) giveFirstKit(world, player);
}

const HELP = `Everyone starts as a human warrior, and can play at once. Type "choose" to see the races and classes, then \
"choose race elf" or "choose class mage". You can change as often as you like up to level ${LAST_NEWCOMER_LEVEL}. \
You keep your level and belongings, and get back the practices and training points that you had spent.`;

export const newcomers: Feature = {
  name: 'newcomers',
  commands: [choose, outfit],
  settings: [schoolSetting],
  helps: [{ keywords: ['races', 'classes'], text: HELP }],
  listeners: [playerCreated.listen((world, { player }) => welcome(world, player))],
};
