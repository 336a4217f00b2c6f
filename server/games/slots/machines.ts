import {
  canSee,
  inScope,
  nameOf,
  parseNaming,
  pickNamed,
  refuse,
  type Call,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { listInWords, plain } from '../../protocol/text.ts';
import { isForGame } from '../chance/index.ts';

export const SLOTS = 'slots';

/** Words that fit any machine, whatever its builder called it. */
const ANY_MACHINE = new Set(['slot', 'slots', 'machine', 'lever', 'handle']);
const MOST_OFFERED = 10;

export function isMachine(world: World, entity: Entity): boolean {
  return isForGame(world, entity, SLOTS);
}

export function machinesInSight({ world, actor }: Call): Entity[] {
  return world.contents(actor.place).filter((entity) => isMachine(world, entity) && canSee(world, actor, entity));
}

/** From 1, where there are several. */
export function numberOf(world: World, machine: Entity): number | undefined {
  const all = world.contents(machine.place).filter((entity) => isMachine(world, entity));
  return all.length > 1 ? all.indexOf(machine) + 1 : undefined;
}

function named({ world, actor }: Call, machines: readonly Entity[], typed: string): readonly Entity[] {
  const naming = parseNaming(typed);
  if (naming.which !== 'one' || naming.ref !== undefined) return pickNamed(world, actor, naming, machines);
  const words = naming.words.filter((word) => !ANY_MACHINE.has(word));
  if (words.length === 0) return machines;
  const numbered = machines.filter((machine) => String(numberOf(world, machine) ?? 1) === words.join(' '));
  return numbered.length > 0 ? numbered : pickNamed(world, actor, { ...naming, words }, machines);
}

function offer(world: World, machines: readonly Entity[]): string {
  const lines = machines.slice(0, MOST_OFFERED).map((machine) => {
    return `"pull ${numberOf(world, machine) ?? 1}" for ${plain(nameOf(world, machine))}`;
  });
  return listInWords(lines, 'or');
}

/** The one machine that was meant: by its number, by its name, or because there is no other. */
export function chooseMachine(call: Call, typed = ''): Entity | Refusal {
  const { world } = call;
  const machines = machinesInSight(call);
  if (machines.length === 0) {
    const held = inScope({ ...call, scope: 'carried' }).find((entity) => isMachine(world, entity));
    return held ? refuse('Put {held} down first.', { held }) : refuse('There is no slot machine here.');
  }
  const fitting = named(call, machines, typed);
  const [first] = fitting;
  if (!first)
    return refuse('No slot machine here is called "{typed}". Type {choices}.', {
      typed,
      choices: offer(world, machines),
    });
  return fitting.length === 1 ? first : refuse('Which machine? Type {choices}.', { choices: offer(world, fitting) });
}
