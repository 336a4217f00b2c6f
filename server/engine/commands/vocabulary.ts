import type { Command } from './command.ts';

/** Whether a core command is found before any table's or realm's that has the same word. */
export function keepsItsWord({ essential = false, role }: Command): boolean {
  return essential || role !== 'player';
}

/** The commands of one scope. An abbreviation goes to the first that it fits. */
export class Vocabulary {
  readonly commands: readonly Command[];
  readonly #byWord = new Map<string, Command>();

  constructor(commands: readonly Command[]) {
    this.commands = commands;
    for (const command of commands) {
      for (const word of [command.verb, ...(command.aliases ?? [])]) {
        if (this.#byWord.has(word)) throw new Error(`The command word "${word}" is declared twice in one scope.`);
        this.#byWord.set(word, command);
      }
    }
  }

  exact(word: string): Command | undefined {
    return this.#byWord.get(word);
  }

  /** The commands with a word that starts so, in order. */
  startingWith(prefix: string): Command[] {
    const commands: Command[] = [];
    for (const [word, command] of this.#byWord) if (word.startsWith(prefix)) commands.push(command);
    return commands;
  }
}
