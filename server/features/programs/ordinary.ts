import {
  availableCommands,
  findCommand,
  refOf,
  runAs,
  type Command,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { isInTown } from '../sheet/index.ts';
import { Mistake, type Run } from './run.ts';
import { expand, isVariable, subjectOf } from './variables.ts';

function isAllowed(world: World, who: Entity, command: Command): boolean {
  if (command.role !== 'player') return false;
  if (who.kind !== 'player') return !command.essential || command.verb === 'say';
  if (command.essential || command.spelledOut) return false;
  return !availableCommands(world, who).some((each) => each.command === command && each.layer === 'table');
}

function takesProse({ forms }: Command): boolean {
  return forms.some(({ parts }) => parts.some((part) => part.kind === 'slot' && part.type === 'text'));
}

/** Where a command names things, a variable means exactly its own, whatever else goes by that name. */
function wordsFor(run: Run, command: Command, rest: string): string {
  if (takesProse(command)) return expand(run, rest);
  const words = rest.split(' ').map((word) => {
    const subject = isVariable(word) ? subjectOf(run, word) : undefined;
    return subject ? refOf(subject) : expand(run, word);
  });
  return words.join(' ');
}

/** Has the creature, or one whom it forces, type a line. One that is refused or unknown just does nothing. */
export function runOrdinary(run: Run, who: Entity, verb: string, rest: string): void {
  const { world } = run;
  const command = findCommand(world, who, verb);
  if (!command) return;
  if (!isAllowed(world, who, command)) {
    return run.warn(`a program cannot make a ${who.kind === 'player' ? 'player' : 'creature'} use "${command.verb}".`);
  }
  runAs(world, who, command, `${command.verb} ${wordsFor(run, command, rest)}`.trim());
  if (world.entity(who.id) && !isInTown(world, who)) throw new Mistake('that leads into another realm.');
}
