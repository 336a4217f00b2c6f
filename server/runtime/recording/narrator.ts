import { identity, seconds, type Delivery, type Input, type World } from '../../engine/index.ts';
import { KEY_EXIT } from '../../protocol/keys.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import { printable } from '../../render/characters.ts';
import { PLAIN_DISPLAY, renderView } from '../../render/index.ts';
import type { EntryOf } from './format.ts';
import type { Audience, Damage, Divergence, Verdict } from './replayer.ts';

const MOST_NAMES = 4;
const DISPLAY = { ...PLAIN_DISPLAY, width: Infinity };

const DEPARTURES = { quit: 'quits', dropped: 'loses the link', restart: 'is cut off by a restart' };
const FAULTS = {
  both: 'A fault, as recorded:',
  recorded: 'A fault in the recording, which was not raised again here:',
  replayed: 'A fault in this replay, which is not in the recording:',
};
const DIFFERENCES = { state: 'the state', output: 'the output', faults: 'the number of faults' };

export interface NarratorOptions {
  readonly print: (line: string) => void;
  /** Of this program. */
  readonly version: string;
  /** The names of those that are loaded. */
  readonly plugins: readonly string[];
  /** Only what this player typed and saw. */
  readonly player?: string;
  /** Only faults and findings. */
  readonly quiet?: boolean;
}

function nameOf(world: World, id: number): string {
  const player = world.entity(id);
  return (player && world.get(identity, player)?.name) ?? `Player ${id}`;
}

function describe(input: Input, world: World): string {
  if (input.is === 'pulse' || input.is === 'advance' || input.is === 'timers') return 'Time passes.';
  if (input.is === 'job') return `The job ${input.name} answers.`;
  if (input.is === 'reload') return `A reload of ${listInWords([...input.areas.map(({ id }) => id), ...input.gone])}.`;
  const name = nameOf(world, input.player);
  if (input.is === 'connect') return `${name} ${input.how === 'login' ? 'logs in' : 'is back after the restart'}.`;
  if (input.is === 'disconnect') return `${name} ${DEPARTURES[input.how]}.`;
  if (input.is === 'retire') return `${name} is removed for good.`;
  if (input.is === 'untold') return `${name} types a line that is left out, as it may hold a password.`;
  if (input.line === KEY_EXIT) return `${name} leaves key mode.`;
  return input.line === '' ? `${name} presses Enter.` : `${name} types: ${input.line}`;
}

function describeDamage({ line, kind, cause = '' }: Damage): string {
  if (kind === 'cut') return `The recording is cut off at line ${line}.`;
  if (kind === 'later')
    return `The part at line ${line} is in a format that this release cannot read. Use the release that made it.`;
  const what = kind === 'damaged' ? 'is damaged.' : `cannot be used. ${cause.replace(/^Error: /, '')}`;
  return `Line ${line} of the recording ${what} The rest of that part is passed over.`;
}

/** Puts a replay into words. */
export class Narrator implements Audience {
  readonly #options: NarratorOptions;
  readonly #findings: string[] = [];
  #parts = 0;
  #firstPulse = 0;
  /** The input under way. It is printed only if it, or something that it leads to, is wanted. */
  #occasion = '';
  #isAnnounced = true;
  #hasMetPlayer = false;

  constructor(options: NarratorOptions) {
    this.#options = options;
  }

  began({ why, when, version, plugins }: EntryOf<'begin'>, world: World): void {
    const how = why === 'full' ? 'goes on from a full recording' : this.#parts === 0 ? 'starts' : 'starts again';
    const size = `${counted(world.atlas.areas.size, 'area')} and ${counted(world.entities.online.size, 'player')} online`;
    this.#firstPulse = world.now;
    this.#isAnnounced = true;
    this.#print(`Part ${++this.#parts}: the world ${how} at ${when}, with ${size}.`);
    if (version !== this.#options.version)
      this.#note(`It was recorded by Mudwright ${version}, and this is ${this.#options.version}.`);
    const missing = plugins.filter((name) => !this.#options.plugins.includes(name));
    if (missing.length > 0)
      this.#note(
        `It was recorded with plugins that are not loaded: ${listInWords(missing)}. If you have them and trust them, add --plugin FILE for each.`,
      );
  }

  input(input: Input, world: World, isLast: boolean): void {
    const elapsed = Math.floor((world.now - this.#firstPulse) / seconds(1));
    this.#occasion = `${Math.floor(elapsed / 60)}:${String(elapsed % 60).padStart(2, '0')} ${describe(input, world)}`;
    this.#isAnnounced = false;
    const isWanted = 'player' in input ? this.#isFollowed(world, input.player) : input.is === 'reload';
    if (isLast || (isWanted && !this.#options.quiet)) this.#announce();
    if (isLast) this.#print('The recorded world never finished that. It is run here all the same.');
  }

  said(deliveries: readonly Delivery[], world: World): void {
    if (this.#options.quiet) return;
    for (const { to, view } of deliveries) {
      const lines = to.some((id) => this.#isFollowed(world, id)) ? renderView(view, DISPLAY) : [];
      if (lines.length === 0) continue;
      if (this.#options.player !== undefined) {
        for (const line of lines) this.#print(`  ${line}`);
        continue;
      }
      this.#announce();
      const who =
        to.length > MOST_NAMES ? counted(to.length, 'player') : listInWords(to.map((id) => nameOf(world, id)));
      if (lines.length === 1) this.#print(`  To ${who}: ${lines.join('')}`);
      else this.#print([`  To ${who}:`, ...lines].join('\n    '));
    }
  }

  fault(stack: string, seen: keyof typeof FAULTS): void {
    this.#announce();
    this.#print([FAULTS[seen], ...stack.split('\n')].join('\n  '));
  }

  diverged({ line, differs }: Divergence): void {
    this.#announce();
    const what = listInWords(differs.map((each) => DIFFERENCES[each]));
    this.#print(`Here the replay first differs from the recording, in ${what}.`);
    this.#findings.push(
      `It first differs in ${what}, at line ${line} of the file, in part ${this.#parts} at ${this.#occasion}`,
    );
  }

  broke(damage: Damage): void {
    this.#note(describeDamage(damage));
  }

  sumUp({ checked, applied, faults, divergences, damage, isComplete }: Verdict): void {
    const { player, quiet } = this.#options;
    this.#print('');
    if (player !== undefined && !quiet && !this.#hasMetPlayer)
      this.#print(`Nobody called ${player} plays in this recording.`);
    const outcome =
      divergences === 0
        ? 'State and output match the recording.'
        : `${divergences} of them did not match the recording.`;
    this.#print(
      `Replayed ${counted(checked, 'input')}, with ${counted(faults, 'fault')}.${checked > 0 ? ` ${outcome}` : ''}`,
    );
    if (applied > 0)
      this.#print(
        `${counted(applied, 'other input')} could not be run again, so what was recorded of them was put in place.`,
      );
    for (const finding of this.#findings) this.#print(finding);
    if (!isComplete && damage.length === 0)
      this.#print('The recording has no end: the server was still running, or was killed.');
  }

  #isFollowed(world: World, id: number): boolean {
    const { player } = this.#options;
    const isFollowed = player === undefined || nameOf(world, id).toLowerCase() === player.toLowerCase();
    this.#hasMetPlayer ||= isFollowed;
    return isFollowed;
  }

  #announce(): void {
    if (!this.#isAnnounced) this.#print(this.#occasion);
    this.#isAnnounced = true;
  }

  /** Said where it comes up, and again at the end. */
  #note(finding: string): void {
    if (this.#findings.includes(finding)) return;
    this.#findings.push(finding);
    if (!this.#options.quiet) this.#print(finding);
  }

  /** Every word of a recording may be a stranger's. */
  #print(text: string): void {
    this.#options.print(printable(text, 'utf-8'));
  }
}
