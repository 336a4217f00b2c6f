import { nameOf, type AreaDef } from '../../engine/index.ts';
import { roomView } from '../../features/looking/index.ts';
import { capitalise, counted, joinText, plain, type Text } from '../../protocol/text.ts';
import type { RoomView, Sight, View } from '../../protocol/views.ts';
import { bestOf } from './best.ts';
import { GUIDE } from './checks.ts';
import { COMPASS, THING_KINDS, TYPE, type Action, type Thing } from './kinds.ts';
import { nameAmong } from './naming.ts';
import { present } from './rules.ts';
import type { Play } from './runs.ts';
import { RETURN_SECONDS, verbFor, type Settings } from './settings.ts';
import { settingsOf, tilesTrait } from './traits.ts';

const ENDS_A_SENTENCE = /[.!?…]["'”’)]?$/;
const CREDIT = "This game is after Peter's Adventure, first created by Peter Dassow. Its source is www.z80.eu.";

export function worded(wording: string, name: string): string {
  return capitalise(wording.split('{thing}').join(name));
}

export function lineFor({ wordings }: Settings, { text, type }: Thing): string {
  return worded(wordings[THING_KINDS.find((kind) => TYPE[kind] === type) ?? 'useless'], text);
}

export function guideWord(settings: Settings): string {
  const word = verbFor(settings, 'help');
  return word === 'help' ? GUIDE : word;
}

export function tileView({ world, actor, grid, settings, position }: Play): RoomView {
  const { tile } = position;
  const usual = roomView(world, actor, tile.room);
  const text = plain(usual.description).trim() === '' ? usual.name : usual.description;
  const lead = settings.wordings.lead.trim();
  const things = present(position);
  const isBeing = ({ type }: Thing): boolean => type === TYPE.hostile || type === TYPE.merchant;
  const sight = (thing: Thing): Sight => ({
    ref: nameAmong(thing, things),
    name: thing.text,
    line: lineFor(settings, thing),
  });
  return {
    ...usual,
    untitled: true,
    description: capitalise(joinText([lead && `${lead} `, text, ENDS_A_SENTENCE.test(plain(text)) ? '' : '.'])),
    exits: grid.ways(tile).map((direction) => ({ direction: verbFor(settings, direction) })),
    objects: [...things.filter((thing) => !isBeing(thing)).map(sight), ...usual.objects],
    characters: [...things.filter(isBeing).map(sight), ...usual.characters],
  };
}

export function thingsView({ settings, position }: Play): View {
  const items = present(position).map((thing) => lineFor(settings, thing));
  if (items.length === 0) return { kind: 'sentence', topic: 'reply', text: 'There is nothing here.' };
  return { kind: 'list', topic: 'reply', title: 'Here:', items };
}

/** The order matters, since the first weapon is the one used, so only neighbours that are alike share a line. */
export function inventoryView({ settings, position: { held } }: Play): View {
  if (held.length === 0) return { kind: 'sentence', topic: 'inventory', text: 'You are not carrying anything.' };
  const stacks: { text: string; count: number }[] = [];
  for (const { text } of held) {
    const last = stacks.at(-1);
    if (last?.text === text) last.count += 1;
    else stacks.push({ text, count: 1 });
  }
  const items = stacks.map(({ text, count }) => (count > 1 ? `${text} (${count} of them)` : text));
  return {
    kind: 'list',
    topic: 'inventory',
    title: `You are carrying ${held.length} of ${counted(settings.inventory, 'thing')}:`,
    items,
  };
}

export function scoreView(play: Play): View {
  const { world, actor, area, settings, position } = play;
  const best = bestOf(play);
  const items = [
    joinText(['Area: ', area.name]),
    `Life: ${position.life} of ${settings.life.most}`,
    `Steps: ${position.steps}`,
    `Carrying: ${position.held.length} of ${counted(settings.inventory, 'thing')}`,
    ...(best === undefined ? [] : [`Best win: ${counted(best, 'step')}`]),
  ];
  return { kind: 'list', topic: 'score', title: nameOf(world, actor), items };
}

/** The area's own introduction, then how to play with its verbs and figures. */
export function guideOf(area: AreaDef): Text {
  const settings = settingsOf(area);
  const { life, inventory, shared } = settings;
  const say = (action: Action): string => `"${verbFor(settings, action)}"`;
  const own = tilesTrait.of(area)?.help;
  const paragraphs = [
    `To win, find some money, ${say('pay')} a merchant for a key, and ${say('unlock')} the locked thing with it.`,
    `Walk with ${COMPASS.map(say).join(', ')}. You start with ${life.start} life, and each step costs ${life.step}. At 0 you start again. ${say('eat')} gives back ${life.food} and ${say('drink')} gives back ${life.drink}, up to ${life.most}.`,
    `${say('look')} describes where you are, and ${say('show')} lists what is there. ${say('get')} or ${say('take')} picks a thing up; all but money can be picked up again and again. You can carry ${counted(inventory, 'thing')}: see ${say('inventory')}. What you ${say('drop')} is gone, but money goes back to where you found it.`,
    `An enemy takes ${life.hit} life when you walk in on it. Walk on, or type ${say('kill')}, which uses the first weapon that you picked up. A deadly weapon kills at once. Any other needs ${counted(life.hostile, 'hit')}, and the enemy hits back while it lives.`,
    shared
      ? `Everyone shares the money and the enemies, which come back ${RETURN_SECONDS / 60} minutes after they vanish.`
      : 'Money and enemies vanish only for you, so everyone can win.',
    '"map" shows what you have explored, "score" how you are doing, and "best" who has won in the fewest steps. "restart" gives up and starts again. If you leave by "home", you come back to the same spot with the same life and things. If home is on this map, you must walk there.',
    ...(own && ['Peter Dassow', 'www.z80.eu'].every((part) => plain(own).includes(part)) ? [] : [CREDIT]),
  ];
  return joinText([...(own ? [own] : []), ...paragraphs], '\n\n');
}
