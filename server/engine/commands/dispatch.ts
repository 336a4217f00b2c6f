import { KEY_EXIT } from '../../protocol/keys.ts';
import type { Entity } from '../entities.ts';
import { commanding, staffActed } from '../events.ts';
import type { Layer } from '../feature.ts';
import { hasRole } from '../identity.ts';
import { isInKeyMode, setKeyMode } from '../key-mode.ts';
import { closeMode, modeOf } from '../modes.ts';
import { isRefusal, refuse, ThrownRefusal, type Refusal, type Slots } from '../refusal.ts';
import { didYouMean } from '../suggest.ts';
import { showPlace } from '../travel.ts';
import type { World } from '../world.ts';
import { bind } from './binding.ts';
import type { Command } from './command.ts';
import type { Vocabulary } from './vocabulary.ts';
import { askWhichOne } from './which-one.ts';

function* vocabulariesOf(world: World, actor: Entity): Generator<{ layer: Layer; vocabulary: Vocabulary }> {
  for (const source of world.rules.verbSources) {
    const vocabulary = source.vocabulary(world, actor);
    if (vocabulary) yield { layer: source.layer, vocabulary };
  }
}

function isFor(world: World, actor: Entity, { role, realm }: Command): boolean {
  return hasRole(world, actor, role) && (realm === undefined || world.realmOf(actor).name === realm);
}

function exactCommand(world: World, actor: Entity, word: string): Command | undefined {
  const core = world.rules.core.exact(word);
  if (core && (core.essential || core.role !== 'player') && isFor(world, actor, core)) return core;
  for (const { vocabulary } of vocabulariesOf(world, actor)) {
    const command = vocabulary.exact(word);
    if (command && isFor(world, actor, command)) return command;
  }
  return undefined;
}

/** The command that a word means for this actor, here and now. An exact word beats any abbreviation. */
export function findCommand(world: World, actor: Entity, word: string): Command | undefined {
  const exact = exactCommand(world, actor, word);
  // An alias follows its verb, so that "n" is a realm's own "north".
  if (exact) return exact.verb === word ? exact : exactCommand(world, actor, exact.verb);
  for (const { vocabulary } of vocabulariesOf(world, actor)) {
    const meant = vocabulary.startingWith(word).find((command) => !command.spelledOut && isFor(world, actor, command));
    // The full word may itself be taken by an earlier scope.
    if (meant) return exactCommand(world, actor, meant.verb);
  }
  return undefined;
}

/** Every command that the actor's words can reach here. */
export function availableCommands(world: World, actor: Entity): { layer: Layer; command: Command }[] {
  const seen = new Set<Command>();
  return [...vocabulariesOf(world, actor)].flatMap(({ layer, vocabulary }) =>
    vocabulary.commands
      .filter(
        (command) => exactCommand(world, actor, command.verb) === command && !seen.has(command) && seen.add(command),
      )
      .map((command) => ({ layer, command })),
  );
}

function unknownWord(world: World, actor: Entity, word: string): Refusal {
  // An old world's socials are many, and not all are fit to suggest to a child.
  const commands = availableCommands(world, actor)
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

/** The command itself, or the next with its word if it gives way to that. */
function takerOf(world: World, actor: Entity, command: Command, rest: string): Command {
  if (!command.givesWay) return command;
  for (const { layer, vocabulary } of vocabulariesOf(world, actor)) {
    const other = vocabulary.exact(command.verb);
    if (!other || other === command || !isFor(world, actor, other)) continue;
    return command.givesWay(rest.toLowerCase().match(/\S+/g) ?? [], layer) ? other : command;
  }
  return command;
}

/** Runs one command line for a player or a creature, all or nothing. A refusal is returned, not yet told. */
export function runCommand(world: World, actor: Entity, line: string): Refusal | void {
  const [lead, typed] = /^\s*([^\p{L}\p{N}\s]|\S+)/u.exec(line) ?? [];
  if (lead === undefined || typed === undefined) return undefined;
  const word = typed.toLowerCase();
  const command = findCommand(world, actor, word);
  if (!command) return unknownWord(world, actor, /\S+/.exec(line.toLowerCase())?.[0] ?? word);
  return runAs(world, actor, takerOf(world, actor, command, line.slice(lead.length)), line, lead.length);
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
