import { KEY_EXIT } from '../../protocol/keys.ts';
import type { Entity } from '../entities.ts';
import { commanding, staffActed } from '../events.ts';
import { isInKeyMode, setKeyMode } from '../key-mode.ts';
import { closeMode, modeOf } from '../modes.ts';
import { isRefusal, refuse, ThrownRefusal, type Refusal, type Slots } from '../refusal.ts';
import { didYouMean } from '../suggest.ts';
import { showPlace } from '../travel.ts';
import type { World } from '../world.ts';
import { bind } from './binding.ts';
import type { Command } from './command.ts';
import { Lookup } from './lookup.ts';
import { askWhichOne } from './which-one.ts';

function unknownWord(lookup: Lookup, word: string): Refusal {
  // An old world's socials are many, and not all are fit to suggest to a child.
  const commands = lookup
    .all()
    .filter(({ layer }) => layer !== 'socials')
    .map(({ command }) => command);
  const guarded = commands.find(({ verb }) => verb.startsWith(word));
  if (guarded) return refuse('If you mean "{verb}", type it in full.', { verb: guarded.verb });
  const hint = didYouMean(
    word,
    commands.flatMap(({ verb, aliases = [] }) => [verb, ...aliases]),
  );
  return refuse('There is no command "{typed}".{hint}', {
    typed: word,
    hint: hint || ' Type "help" for a list.',
  });
}

/** Runs one command line for a player or a creature, all or nothing. A refusal is returned, not yet told. */
export function runCommand(world: World, actor: Entity, line: string): Refusal | void {
  const [lead, typed] = /^\s*([^\p{L}\p{N}\s]|\S+)/u.exec(line) ?? [];
  if (lead === undefined || typed === undefined) return undefined;
  const word = typed.toLowerCase();
  const lookup = new Lookup(world, actor);
  const command = lookup.find(word);
  if (!command) return unknownWord(lookup, /\S+/.exec(line.toLowerCase())?.[0] ?? word);
  return runAs(world, actor, lookup.takerOf(command, line.slice(lead.length)), line, lead.length);
}

/** Runs a line as that command, whatever its first word would mean here. */
export function runAs(
  world: World,
  actor: Entity,
  command: Command,
  line: string,
  afterVerb = line.search(/\s|$/),
): Refusal | void {
  const binding = world.ask(commanding, { actor, command }) ?? bind({ world, actor }, command, line, afterVerb);
  if (isRefusal(binding)) return binding;
  if ('choices' in binding) return askWhichOne(world, actor, line, binding);
  const refusal = world.atomically(() => binding.form.run({ world, actor }, binding.found));
  if (command.role !== 'player') {
    const detail = line.slice(afterVerb).trim();
    world.emit(staffActed, { actor, action: command.verb, detail, isRefused: isRefusal(refusal), command });
  }
  return refusal;
}

/** The terminal has just gone back to its own screen, which still shows how things were before. */
function leaveKeyMode(world: World, actor: Entity): void {
  if (!isInKeyMode(world, actor)) return;
  setKeyMode(world, actor, 'off');
  showPlace(world, actor);
  world.reply(actor, 'Back to typing whole commands.');
}

type LineRunner = (line: string) => Refusal | void;

function interpret(world: World, actor: Entity, line: string, run: LineRunner): Refusal | void {
  if (line === KEY_EXIT) return leaveKeyMode(world, actor);
  const open = modeOf(world, actor);
  if (!open) return run(line);
  const answer = world.atomically(() => open.kind.input(world, actor, open.data, line));
  return answer && 'run' in answer ? run(answer.run) : answer;
}

function catchingRefusal(action: () => Refusal | void): Refusal | void {
  try {
    return action();
  } catch (error) {
    if (error instanceof ThrownRefusal) return error.refusal;
    throw error;
  }
}

const LONGEST_ECHO = 60;

/** A refusal repeats the player's words in the slot `typed`. A screen reader would speak all of a long paste. */
function withShortEcho(slots: Slots): Slots {
  const { typed } = slots;
  const letters = typeof typed === 'string' ? Array.from(typed) : [];
  return letters.length > LONGEST_ECHO ? { ...slots, typed: `${letters.slice(0, LONGEST_ECHO).join('')}...` } : slots;
}

/** Takes what a player typed, and answers it whatever happens. `run` gets the line if no mode keeps it. */
export function handleInput(
  world: World,
  player: Entity,
  line: string,
  run: LineRunner = (passed) => runCommand(world, player, passed),
): void {
  const survived = world.attempt(() => {
    const refusal = catchingRefusal(() => interpret(world, player, line.trim(), run));
    if (refusal) world.reply(player, refusal.refused, withShortEcho(refusal.slots), 'refusal');
  });
  if (survived) return;
  // A mode that throws would otherwise swallow every later line too.
  closeMode(world, player);
  const text = 'Sorry, that went wrong on our side. Nothing was changed, and the fault has been logged.';
  world.show(player, { kind: 'sentence', topic: 'refusal', text });
}
