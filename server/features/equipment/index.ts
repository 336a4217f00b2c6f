import { form, refuse, type Entity, type Feature, type Refusal, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { dropped, dropping, given, giving, inUse, taken } from '../items/index.ts';
import { closeLook } from '../looking/index.ts';
import { wornOn } from '../resets/index.ts';
import { classes, equipmentOf, hasObjectFlag, isInTown, slotOf, takeOff, ticked, townCommand } from '../sheet/index.ts';
import { burnLight, hoursLeft } from './burning.ts';
import { compare, showGear } from './showing.ts';
import { remove, spurn, wear } from './wearing.ts';

export { wieldedBy } from './slots.ts';

const group = 'Things';

const commands = [
  townCommand({
    syntax: 'wear <thing:carried*>',
    group,
    role: 'player',
    help: 'Put on something that you carry. "wear all" fills every empty place that it can.',
    run: (call) => wear(call, call.thing),
  }),
  townCommand({
    syntax: 'wield <thing:carried>',
    group,
    role: 'player',
    help: 'Take a weapon in hand, ready to fight with.',
    run: (call) => wear(call, [call.thing], 'wield'),
  }),
  townCommand({
    syntax: 'hold <thing:carried>',
    group,
    role: 'player',
    help: 'Hold a light, a wand or the like, so that it can work.',
    run: (call) => wear(call, [call.thing], 'hold'),
  }),
  townCommand({
    syntax: 'remove <thing:carried*>',
    group,
    role: 'player',
    help: 'Take off something that you wear, or put away what you wield or hold. "remove all" takes off everything.',
    run: (call) => remove(call, call.thing),
  }),
  townCommand({
    syntax: 'equipment',
    aliases: ['eq'],
    group,
    role: 'player',
    help: 'List what you wear, wield and hold.',
    run({ world, actor }) {
      if (showGear(world, actor, actor, 'inventory')) return;
      world.reply(actor, '{Actor} {are} not using any gear. Try "wear all".', {}, 'inventory');
    },
  }),
  townCommand({
    syntax: 'compare <thing:carried>',
    group,
    role: 'player',
    help: 'Find out whether a weapon or a piece of armour is better than the one you use, or than another.',
    run: (call) => compare(call, call.thing),
    also: [
      form('compare <thing:carried> [with|to|and] <other:carried>', (call) => compare(call, call.thing, call.other)),
    ],
  }),
];

function whyClinging(world: World, actor: Entity, item: Entity): Refusal | undefined {
  if (!hasObjectFlag(world, item, 'no-drop') || !isInTown(world, actor)) return undefined;
  return refuse('{Actor} cannot let go of {item}. It is cursed, and a healer can help.', { item });
}

/** It may have been worn when something other than `remove` parted it from its owner. */
function forgetSlot(world: World, item: Entity): void {
  if (!world.get(wornOn, item)) return;
  const holder = world.entity(item.place);
  if (holder) takeOff(world, holder, item);
  else world.set(wornOn, item, undefined);
}

/** Wearing, wielding and holding. */
export const equipment: Feature = {
  name: 'equipment',
  commands,
  understands: {
    'object type': ['armor', 'weapon', 'light', 'clothing', 'jewelry'],
    'object flag': [
      'no-drop',
      'no-remove',
      'anti-good',
      'anti-evil',
      'anti-neutral',
      ...classes.usual.map((name) => `anti-${name}`),
    ],
    'weapon flag': ['two-handed'],
  },
  listeners: [
    inUse.listen((world, { item }) => slotOf(world, item) !== undefined || undefined),
    dropping.listen((world, { actor, item }) => whyClinging(world, actor, item)),
    giving.listen((world, { actor, item }) => whyClinging(world, actor, item)),
    taken.listen((world, { item }) => forgetSlot(world, item)),
    given.listen((world, { item }) => forgetSlot(world, item)),
    dropped.listen((world, { item }) => forgetSlot(world, item)),
    closeLook.listen((world, { viewer, entity }) => {
      if (!isInTown(world, viewer)) return;
      if (entity.kind !== 'object') showGear(world, viewer, entity, 'look');
      const hours = hoursLeft(world, entity);
      if (hours)
        world.reply(viewer, 'It will burn for {time}.', { time: counted(hours, 'more hour', 'more hours') }, 'look');
    }),
    ticked.listen((world, { character }) => {
      if (character.kind !== 'player') return;
      burnLight(world, character);
      for (const item of equipmentOf(world, character).values()) spurn(world, character, item);
    }),
  ],
  helps: [
    {
      keywords: ['gear'],
      text: 'Gear helps only while you use it: "wear" armour, "wield" a weapon and "hold" a light. "equipment" lists what you use, and "inventory" the rest. "remove" a thing before you drop it or give it away. Some gear needs a higher level or more strength. "score" shows how much you can carry.',
    },
  ],
};
