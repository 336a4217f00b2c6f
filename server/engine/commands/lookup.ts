import type { Entity } from '../entities.ts';
import type { Layer } from '../feature.ts';
import { hasRole } from '../identity.ts';
import type { World } from '../world.ts';
import type { Command } from './command.ts';
import { keepsItsWord, type Vocabulary } from './vocabulary.ts';

export interface Available {
  readonly layer: Layer;
  readonly command: Command;
}

/** What words mean for one actor at one moment. Each source is asked once at most, and only when it is reached. */
export class Lookup {
  readonly #world: World;
  readonly #actor: Entity;
  readonly #vocabularies: (Vocabulary | undefined)[] = [];

  constructor(world: World, actor: Entity) {
    this.#world = world;
    this.#actor = actor;
  }

  /** An exact word beats any abbreviation. */
  find(word: string): Command | undefined {
    const exact = this.#exact(word);
    // An alias follows its verb, so that "n" is a realm's own "north".
    if (exact) return exact.verb === word ? exact : this.#exact(exact.verb);
    const meant = this.#first((vocabulary) =>
      vocabulary.startingWith(word).find((command) => !command.spelledOut && this.#allows(command)),
    );
    // The full word may itself be taken by an earlier scope.
    return meant && this.#exact(meant.verb);
  }

  /** The command itself, or the next with its word if it gives way to that. */
  takerOf(command: Command, rest: string): Command {
    const { givesWay } = command;
    if (!givesWay) return command;
    const taker = this.#first((vocabulary, layer) => {
      const other = vocabulary.exact(command.verb);
      if (!other || other === command || !this.#allows(other)) return undefined;
      return givesWay(rest.toLowerCase().match(/\S+/g) ?? [], layer) ? other : command;
    });
    return taker ?? command;
  }

  all(): Available[] {
    const layers = new Map<Command, Layer>();
    this.#first(({ commands }, layer) => {
      for (const command of commands)
        if (!layers.has(command) && this.#exact(command.verb) === command) layers.set(command, layer);
      return undefined;
    });
    return [...layers].map(([command, layer]) => ({ layer, command }));
  }

  #exact(word: string): Command | undefined {
    const core = this.#world.rules.core.exact(word);
    if (core && keepsItsWord(core) && this.#allows(core)) return core;
    return this.#first((vocabulary) => {
      const command = vocabulary.exact(word);
      return command && this.#allows(command) ? command : undefined;
    });
  }

  #first(pick: (vocabulary: Vocabulary, layer: Layer) => Command | undefined): Command | undefined {
    let index = 0;
    for (const source of this.#world.rules.verbSources) {
      if (index === this.#vocabularies.length) this.#vocabularies.push(source.vocabulary(this.#world, this.#actor));
      const vocabulary = this.#vocabularies[index++];
      const command = vocabulary && pick(vocabulary, source.layer);
      if (command) return command;
    }
    return undefined;
  }

  #allows({ role, realm }: Command): boolean {
    const [world, actor] = [this.#world, this.#actor];
    return hasRole(world, actor, role) && (realm === undefined || world.realmOf(actor).name === realm);
  }
}

/** The command that a word means for this actor, here and now. */
export function findCommand(world: World, actor: Entity, word: string): Command | undefined {
  return new Lookup(world, actor).find(word);
}

/** Every command that the actor's words can reach here. */
export function availableCommands(world: World, actor: Entity): Available[] {
  return new Lookup(world, actor).all();
}
