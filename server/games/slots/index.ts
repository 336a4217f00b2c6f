import {
  command,
  distinguishes,
  isRefusal,
  placeShown,
  Vocabulary,
  type Call,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { inspecting } from '../../features/looking/index.ts';
import { earn, spend } from '../../features/purse/index.ts';
import { counted } from '../../protocol/text.ts';
import { refreshOnlookers, showDescription, tellResult, TOPIC, whyNoChance } from '../chance/index.ts';
import { gameCalled } from '../table/index.ts';
import { chooseMachine, isMachine, machinesInSight, numberOf, SLOTS } from './machines.ts';
import { readMachine, settle, spinReels, valuesOf, type Spin } from './rules.ts';
import { machineView, payOuts } from './view.ts';

const HELP = `A slot machine is played for play money. Type "pull" or "game slots" to pay and spin its reels. If a room has \
several machines, add a name or a number, as in "pull 2".

Each reel stops on one of ten symbols. If all are alike you win the jackpot. Everyone who plays that machine is \
playing for the same one. Some machines pay a little for pairs and the like. Look at a machine to learn its cost and what it \
pays, and type "purse" to count your coins.

The rules follow the game code of Robert "Sembiance" Schultz.`;

function winnings({ isJackpot, prize }: Spin): string {
  if (isJackpot) return `the jackpot of ${counted(prize, 'coin')}`;
  return prize === 0 ? 'nothing' : counted(prize, 'coin');
}

function play(call: Call, typed: string | undefined): Refusal | undefined {
  const { world, actor } = call;
  const entity = whyNoChance(world) ?? chooseMachine(call, typed);
  if (isRefusal(entity)) return entity;
  const machine = readMachine(entity.values);
  if (isRefusal(machine)) return machine;
  const unpaid = spend(world, actor, machine.cost);
  if (unpaid) return unpaid;

  const shown = spinReels(machine, world.dice);
  const spin = settle(machine, shown);
  const after = { ...machine, jackpot: spin.jackpot };
  earn(world, actor, spin.prize);
  world.setValues(entity, valuesOf(after));

  const view = machineView(world, entity, after, shown);
  const won = winnings(spin);
  world.show(actor, view);
  tellResult(call, '{Actor} {pay} {cost} and {win} {won}.', { cost: counted(machine.cost, 'coin'), won });
  const number = numberOf(world, entity);
  const slots = { actor, entity, which: number ? ` (machine ${number})` : '', reels: shown.join(', '), won };
  world.tell('{Actor} {spin} {reels} on {entity}{which} and {win} {won}.', slots, { except: [actor], topic: TOPIC });
  refreshOnlookers(call, entity, view);
  return undefined;
}

function inspect(world: World, viewer: Entity, entity: Entity): true {
  showDescription(world, viewer, entity);
  const machine = whyNoChance(world) ?? readMachine(entity.values);
  if (isRefusal(machine)) world.reply(viewer, machine.refused, machine.slots, TOPIC);
  else {
    world.show(viewer, machineView(world, entity, machine));
    world.show(viewer, payOuts(machine));
  }
  return true;
}

const WORDS = new Vocabulary([
  command({
    syntax: 'pull <machine:words?>',
    group: 'Games',
    role: 'player',
    spelledOut: true,
    help: 'Pay for a spin of a slot machine. "help slots" has the rules.',
    run: (call) => play(call, call.machine),
  }),
]);

export const slots: Feature = {
  name: SLOTS,
  helps: [{ keywords: [SLOTS, 'slot machine'], text: HELP }],
  prototypes: [
    {
      id: `games:${SLOTS}`,
      name: 'a slot machine',
      keywords: [SLOTS],
      roomLine: 'A slot machine with a brass lever stands here.',
      type: 'game',
      portable: false,
      values: valuesOf({ cost: 10, jackpot: 750, reels: 3, paysPartly: true, isFrozen: false }),
      traits: { game: SLOTS },
    },
  ],
  verbSources: [
    {
      layer: 'things',
      vocabulary: (world, actor) => (machinesInSight({ world, actor }).length > 0 ? WORDS : undefined),
    },
  ],
  listeners: [
    gameCalled.listen((world, { actor, name, rest }) =>
      name.toLowerCase() === SLOTS ? (play({ world, actor }, rest) ?? true) : undefined,
    ),
    placeShown.listen((world, { viewer }) => {
      for (const entity of machinesInSight({ world, actor: viewer })) {
        const machine = whyNoChance(world) ?? readMachine(entity.values);
        if (!isRefusal(machine)) world.show(viewer, { ...machineView(world, entity, machine), aside: true });
      }
    }),
    inspecting.listen((world, { viewer, entity }) =>
      isMachine(world, entity) ? inspect(world, viewer, entity) : undefined,
    ),
    distinguishes.listen((world, { entity }) => {
      const number = isMachine(world, entity) ? numberOf(world, entity) : undefined;
      return number === undefined ? undefined : `machine ${number}`;
    }),
  ],
};
