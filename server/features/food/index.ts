import {
  form,
  inScope,
  parseNaming,
  pickNamed,
  type Call,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { extraForms } from '../items/index.ts';
import { closeLook } from '../looking/index.ts';
import { isInTown, townCommand } from '../sheet/index.ts';
import { LIQUIDS, liquids } from './liquids.ts';
import { drink, eat } from './meals.ts';
import { fill, isFountain, isVessel, pourInto, pourOut, showLevel } from './vessels.ts';

export { swallowing } from './hooks.ts';
export { addLiquid, liquidIn, liquids } from './liquids.ts';

const group = 'Things';

const commands = [
  townCommand({
    syntax: 'eat <thing:carried>',
    group,
    role: 'player',
    help: 'Eat some food or a pill that you carry.',
    run: (call) => eat(call, call.thing),
  }),
  townCommand({
    syntax: 'drink',
    group,
    role: 'player',
    help: 'Drink from a fountain here, or from something that you name.',
    run: (call) => drink(call),
    also: [form('drink [from] <thing:near>', (call) => drink(call, call.thing))],
  }),
  townCommand({
    syntax: 'fill <thing:carried>',
    group,
    role: 'player',
    help: 'Fill a bottle or the like from a fountain.',
    run: (call) => fill(call, call.thing),
    also: [form('fill <thing:carried> [from|at|with] <source:near>', (call) => fill(call, call.thing, call.source))],
  }),
  townCommand({
    syntax: 'pour <thing:carried> [out]',
    group,
    role: 'player',
    help: 'Empty a bottle or the like, on the ground or into another.',
    run: (call) => pourOut(call, call.thing),
    also: [
      form('pour out <thing:carried>', (call) => pourOut(call, call.thing)),
      form('pour <thing:carried> [into|in] <other:near>', (call) => pourInto(call, call.thing, call.other)),
    ],
  }),
];

function holdsLiquid(world: World, thing: Entity): boolean {
  return isVessel(world, thing) || isFountain(world, thing);
}

function namesVessel({ world, actor }: Call, typed: string): boolean {
  const named = pickNamed(world, actor, parseNaming(typed), inScope({ world, actor, scope: 'near' }));
  return named.length > 0 && named.every((thing) => holdsLiquid(world, thing));
}

const lookIn = form('look in|into|inside <bottle:near>', (call) => showLevel(call, call.bottle), namesVessel);

/** Eating, drinking and what liquids are kept in. */
export const food: Feature = {
  name: 'food',
  commands,
  traits: [liquids.trait],
  understands: { 'object type': ['food', 'drink', 'fountain'], liquid: Object.keys(LIQUIDS) },
  verbSources: [extraForms([lookIn], isInTown)],
  listeners: [
    closeLook.listen((world, { viewer, entity }) => {
      if (isVessel(world, entity) && isInTown(world, viewer)) showLevel({ world, actor: viewer }, entity);
    }),
  ],
  helps: [
    {
      keywords: ['food', 'water'],
      text: 'You heal more slowly while you are hungry or thirsty. "eat" food that you carry, and "drink" at a fountain or from a bottle. "fill" a bottle at a fountain, and "look in" it to see what is left.',
    },
  ],
};
