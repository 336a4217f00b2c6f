import {
  connect,
  createPlayer,
  doJobsNow,
  isBusy,
  openWorld,
  preferences,
  promptFor,
  type AreaDef,
  type Entity,
  type Feature,
  type SettingValues,
  type World,
} from '../engine/index.ts';
import { Typist } from '../features/shorthand/index.ts';
import type { Role } from '../protocol/control.ts';
import type { Preferences, Prompt, View } from '../protocol/views.ts';
import { building, type Consult } from './building/index.ts';
import { quitCommand, shutdownCommand, waitCommand } from './host-commands.ts';
import { readerOf, Reloader } from './reloader.ts';
import { standardRules } from './rules.ts';
import { newWorld } from './seed.ts';
import { editorOf, Workshop } from './workshop/index.ts';
import { inspect } from './workshop/inspection.ts';
import { placesOf, readWorldFiles, type AreaText } from './world-files.ts';

export interface SoloOptions {
  readonly paths: readonly string[];
  readonly lenient?: boolean;
  readonly settings: SettingValues;
  readonly plugins: readonly Feature[];
  readonly seed: number | undefined;
  readonly role: Role;
  readonly onFault: (error: unknown) => void;
}

const NAME = 'Traveller';

/** One player in a world of their own, with no login, network or store. */
export class Solo {
  hasQuit = false;
  readonly #world: World;
  readonly #player: Entity;
  readonly #typist: Typist;
  #errand: Promise<void> | undefined;

  static async start(options: SoloOptions): Promise<{ solo: Solo; notes: readonly string[] }> {
    const { areas, notes, texts } = await readWorldFiles(options, options.settings);
    return { solo: new Solo(areas, texts, options), notes };
  }

  private constructor(areas: readonly AreaDef[], texts: readonly AreaText[], options: SoloOptions) {
    const { plugins, settings, seed, role, onFault } = options;
    const quit = (): void => void (this.hasQuit = true);
    const consult: Consult = (actor, errand) => {
      // Not at once, as the command that asks has yet to finish.
      this.#errand = Promise.resolve()
        .then(() => errand((request) => workshop.handle(editorOf(this.#world, actor), request)))
        .catch(onFault);
    };
    const commands = [quitCommand(quit), shutdownCommand(quit), waitCommand];
    this.#world = openWorld({
      rules: standardRules([{ name: 'host', commands }, building(consult), ...plugins]),
      areas,
      saved: newWorld(seed),
      settings,
      onFault,
    });
    const reloader = new Reloader(this.#world, readerOf(options), { places: placesOf(options) });
    const workshop = new Workshop({
      world: this.#world,
      paths: options.paths,
      reloader,
      inspect: (inspection) => inspect(options, settings, inspection),
      // There is no data folder to keep a log in, and nobody else to read it.
      audit: () => undefined,
    });
    reloader.begin(texts).catch(onFault);
    this.#player = createPlayer(this.#world, NAME, role);
    this.#typist = new Typist(this.#world, this.#player);
    connect(this.#world, this.#player, 'login');
  }

  get prompt(): Prompt {
    return promptFor(this.#world, this.#player);
  }

  get preferences(): Preferences {
    return this.#world.get(preferences, this.#player) ?? {};
  }

  /** Runs a line, and lets as much game time pass as the character needs to be ready for the next. */
  async type(line: string): Promise<void> {
    this.#typist.begin(line);
    await this.#settle();
    while (this.#typist.hasMore && !this.hasQuit) {
      this.#typist.next();
      await this.#settle();
    }
  }

  async #settle(): Promise<void> {
    await this.#errand;
    doJobsNow(this.#world);
    while (isBusy(this.#world, this.#player)) this.pulse();
  }

  pulse(): void {
    this.#world.pulse();
    doJobsNow(this.#world);
    this.#world.takeChanges();
  }

  takeViews(): View[] {
    return this.#world.takeDeliveries().map(({ view }) => view);
  }
}
