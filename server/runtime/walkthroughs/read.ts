import { stripVTControlCharacters } from 'node:util';
import { didYouMean } from '../../engine/index.ts';
import { decode } from '../../formats/decode.ts';
import type { Problem } from '../../formats/index.ts';
import { fileError, quoted } from '../../formats/problems.ts';
import { tidyName } from '../logins/names.ts';

/** Who types after a bare `>`. It is the name that `play` gives too. */
const UNNAMED_PLAYER = 'Traveller';
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

export interface Check {
  readonly line: number;
  readonly player: string;
  readonly text: string;
  readonly must: 'appear' | 'not appear';
}

export type Action =
  | { readonly kind: 'arrive' }
  | { readonly kind: 'type'; readonly player: string; readonly command: string }
  | { readonly kind: 'wait'; readonly seconds: number };

interface Step {
  readonly line: number;
  readonly action: Action;
  readonly checks: Check[];
}

export interface Walkthrough {
  readonly seed: number | undefined;
  /** In the order of their first commands. */
  readonly players: readonly string[];
  readonly staff: readonly string[];
  readonly steps: readonly Step[];
}

const COMMAND = /^(?:(\p{L}[\p{L}\p{N}]*) ?)?> ?(.*)$/u;
const WAIT = /^wait(?: (-?\d.*))?$/i;
const HEADING = /^(seed|staff) ?: ?(.*)$/i;
const SEES = /^(?:(\p{L}+) )?(sees|does not see|doesn['\u2019]t see) ?: ?(.*)$/iu;

class Reading implements Walkthrough {
  seed: number | undefined;
  readonly players: string[] = [];
  readonly staff: string[] = [];
  #step: Step = { line: 1, action: { kind: 'arrive' }, checks: [] };
  readonly steps = [this.#step];
  readonly mistakes: { line: number; message: string }[] = [];
  #typist: string;
  #line = 0;

  constructor(lines: readonly string[]) {
    const commands = lines.map((line) => COMMAND.exec(line)).filter((match) => match !== null);
    for (const [, name = UNNAMED_PLAYER] of commands) if (!this.#known(name)) this.players.push(tidyName(name));
    if (commands.length === 0) this.players.push(UNNAMED_PLAYER);
    this.#typist = this.players[0] ?? UNNAMED_PLAYER;
    for (const line of lines) {
      this.#line += 1;
      if (line !== '' && !line.startsWith('#')) this.#take(line);
    }
  }

  #take(line: string): void {
    const [command, wait, heading, sees] = [COMMAND, WAIT, HEADING, SEES].map((pattern) => pattern.exec(line));
    if (command) this.#command(command[1] ?? UNNAMED_PLAYER, command[2] ?? '');
    else if (wait) this.#wait(wait[1] ?? '');
    else if (heading) this.#heading(heading[1]?.toLowerCase() ?? '', heading[2] ?? '');
    else if (!sees) this.#check(this.#typist, line, 'appear');
    else {
      const [, name, verb = '', text = ''] = sees;
      this.#check(name ? this.#player(name) : this.#typist, text, /^sees$/i.test(verb) ? 'appear' : 'not appear');
    }
  }

  #command(name: string, command: string): void {
    if (!/^[a-z]{2,16}$/i.test(name)) this.#refuse(`${quoted(name)} cannot be a player. Use 2 to 16 letters, A to Z.`);
    this.#typist = this.#player(name);
    this.#begin({ kind: 'type', player: this.#typist, command });
  }

  #wait(length: string): void {
    const seconds = Number(/^(\d+(?:\.\d+)?)(?: ?s| seconds?)?$/i.exec(length)?.[1]);
    if (seconds <= LONGEST_WAIT_SECONDS) this.#begin({ kind: 'wait', seconds });
    else this.#refuse(`"wait" takes a number of seconds from 0 to ${LONGEST_WAIT_SECONDS}, as in "wait 30".`);
  }

  #heading(key: string, value: string): void {
    if (this.steps.length > 1) this.#refuse(`"${key}:" belongs at the top, before the first command.`);
    else if (key === 'staff') this.staff.push(...value.split(/ ?, ?| and | /).map((name) => this.#player(name)));
    else if (this.seed !== undefined) this.#refuse('there is a seed already. Keep one of them.');
    else if (/^\d+$/.test(value) && Number.isSafeInteger(Number(value))) this.seed = Number(value);
    else this.#refuse('the seed must be a whole number, as in "seed: 7".');
  }

  #known(name: string): string | undefined {
    return this.players.find((player) => player.toLowerCase() === tidyName(name).toLowerCase());
  }

  /** Only those who type are in the world, so that a misspelt name cannot pass by seeing nothing. */
  #player(written: string): string {
    const name = this.#known(written) ?? tidyName(written);
    if (!this.players.includes(name)) {
      const hint = didYouMean(name, this.players) || ` A player needs a command, such as "${name || 'Ada'}> look".`;
      this.#refuse(`no player is called ${quoted(name)}.${hint}`);
    }
    return name;
  }

  #check(player: string, text: string, must: Check['must']): void {
    if (text === '') this.#refuse('write the text to look for after the colon.');
    this.#step.checks.push({ line: this.#line, player, text, must });
  }

  #begin(action: Action): void {
    this.#step = { line: this.#line, action, checks: [] };
    this.steps.push(this.#step);
  }

  #refuse(message: string): void {
    this.mistakes.push({ line: this.#line, message });
  }
}

/** The walkthrough in a file, or all that is wrong with it. */
export function readWalkthrough(file: string, bytes: Uint8Array): Walkthrough | Problem[] {
  const decoded = decode(bytes);
  if ('refusal' in decoded) return [fileError(file, decoded.refusal)];
  // Lines may have been pasted from the log of a game in colour.
  const lines = stripVTControlCharacters(decoded.text).split('\n');
  const reading = new Reading(lines.map((line) => line.replace(/\s+/g, ' ').trim()));
  if (reading.mistakes.length > 0) return reading.mistakes.map((mistake) => ({ severity: 'error', file, ...mistake }));
  if (reading.steps.some(({ checks }) => checks.length > 0)) return reading;
  return [fileError(file, 'this checks nothing. Under a command such as "> look", write what the player should see.')];
}
