import { nameOf, refOf, type Entity, type World } from '../../engine/index.ts';
import type { TabletopRow, TabletopView } from '../../protocol/tabletop-view.ts';
import { capitalise, counted, plain } from '../../protocol/text.ts';
import type { ListView } from '../../protocol/views.ts';
import { TOPIC } from '../chance/index.ts';
import { numberOf, SLOTS } from './machines.ts';
import { growthOf, JACKPOT_LIMIT, partialWins, restartingJackpot, SYMBOLS, type Machine } from './rules.ts';

function coins(count: number): string {
  return counted(count, 'coin');
}

function reelsRow(label: string, shown: readonly string[]): TabletopRow {
  return { label, tokens: shown.map((name) => ({ kind: 'symbol', name })) };
}

/** A machine does not remember its reels, so at rest it shows a winning line as an example. */
export function machineView(world: World, entity: Entity, machine: Machine, shown?: readonly string[]): TabletopView {
  const number = numberOf(world, entity);
  const name = capitalise(plain(nameOf(world, entity)));
  const example = Array.from({ length: machine.reels }, () => 'star');
  return {
    kind: 'tabletop',
    topic: TOPIC,
    ref: refOf(entity),
    game: SLOTS,
    title: number === undefined ? name : `${name} (machine ${number})`,
    rows: [shown ? reelsRow('Reels', shown) : reelsRow(`Match any ${machine.reels}, like this`, example)],
    status: `The jackpot is ${coins(machine.jackpot)}. Type "pull${number ? ` ${number}` : ''}" to play for ${coins(machine.cost)}.`,
    actions: [{ label: `Pull for ${coins(machine.cost)}`, command: `game ${SLOTS} ${refOf(entity)}` }],
  };
}

export function payOuts(machine: Machine): ListView {
  const growth = growthOf(machine);
  const grows = `Each miss adds ${coins(growth)} to the jackpot, up to ${coins(JACKPOT_LIMIT)}.`;
  return {
    kind: 'list',
    topic: TOPIC,
    title: `A pull costs ${coins(machine.cost)} and spins ${machine.reels} reels of ${SYMBOLS.length} symbols. It pays:`,
    items: [
      `All ${machine.reels} alike: the jackpot, which then starts again at ${coins(restartingJackpot(machine))}.`,
      ...partialWins(machine).map(({ name, prize }) => `${capitalise(name)}: ${coins(prize)}.`),
      growth > 0 ? grows : 'The jackpot does not grow.',
    ],
  };
}
