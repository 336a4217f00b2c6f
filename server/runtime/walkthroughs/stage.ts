import {
  connect,
  createPlayer,
  disconnect,
  doJobsNow,
  isBusy,
  isOnline,
  openWorld,
  preferences,
  promptFor,
  seconds,
  startSetting,
  type AreaDef,
  type Entity,
  type Feature,
  type RoomDef,
  type SettingValues,
  type World,
} from '../../engine/index.ts';
import { Typist } from '../../features/shorthand/index.ts';
import type { Role } from '../../protocol/control.ts';
import { PLAIN_DISPLAY, renderPrompt, renderView, type Display } from '../../render/index.ts';
import { quitCommand, waitCommand } from '../host-commands.ts';
import { standardRules } from '../rules.ts';
import { newWorld } from '../seed.ts';

export interface StageSetup {
  readonly areas: readonly AreaDef[];
  readonly plugins: readonly Feature[];
  readonly settings: SettingValues;
  readonly seed: number;
  readonly start: RoomDef;
}

/** A fresh world on a simulated clock, which keeps what each player is shown. */
export class Stage {
  readonly faults: unknown[] = [];
  readonly #world: World;
  readonly #typists = new Map<Entity, Typist>();
  readonly #players = new Map<string, Entity>();
  readonly #screens = new Map<Entity['id'], string[]>();
  #hasQuit = false;

  constructor({ areas, plugins, settings, seed, start }: StageSetup) {
    const commands = [quitCommand(() => void (this.#hasQuit = true)), waitCommand];
    this.#world = openWorld({
      rules: standardRules([{ name: 'host', commands }, ...plugins]),
      areas,
      saved: newWorld(seed),
      settings: { ...settings, [startSetting.key]: start.id },
      onFault: (error) => this.faults.push(error),
    });
    // So that what other areas roll as they are filled does not change this one's walkthrough.
    this.#world.dice.state = newWorld(seed).counters.dice;
  }

  join(name: string, role: Role): void {
    this.#world.attempt(() => {
      const player = createPlayer(this.#world, name, role);
      this.#players.set(name, player);
      this.#screens.set(player.id, []);
      connect(this.#world, player, 'login');
    });
    this.#settle();
  }

  /** Runs a line, and lets time pass until the character is ready for the next. One who has quit comes back first. */
  type(name: string, line: string): void {
    const player = this.#player(name);
    if (!isOnline(this.#world, player)) connect(this.#world, player, 'login');
    this.#hasQuit = false;
    const typist = this.#typists.get(player) ?? new Typist(this.#world, player);
    this.#typists.set(player, typist);
    typist.begin(line);
    this.#recover(player);
    while (typist.hasMore && isOnline(this.#world, player)) {
      typist.next();
      this.#recover(player);
    }
    // A question may be asked in the prompt alone.
    const prompt = renderPrompt(promptFor(this.#world, player), this.#display(player)).trim();
    if (prompt !== '>') this.#screens.get(player.id)?.push(prompt);
  }

  #recover(player: Entity): void {
    if (this.#hasQuit) disconnect(this.#world, player, 'quit');
    this.#settle();
    while (isBusy(this.#world, player) && this.faults.length === 0) this.#pulse();
  }

  wait(count: number): void {
    for (let left = seconds(count); left > 0 && this.faults.length === 0; left--) this.#pulse();
  }

  /** The lines that each player has been shown since the last call, by name. */
  takeScreens(): Map<string, string[]> {
    return new Map([...this.#players].map(([name, { id }]) => [name, this.#screens.get(id)?.splice(0) ?? []]));
  }

  #player(name: string): Entity {
    const player = this.#players.get(name);
    if (!player) throw new Error(`${name} has not joined.`);
    return player;
  }

  #display(player: Entity): Display {
    return { ...PLAIN_DISPLAY, ...this.#world.get(preferences, player), width: Infinity, colour: false };
  }

  #pulse(): void {
    this.#world.pulse();
    this.#settle();
  }

  #settle(): void {
    doJobsNow(this.#world);
    this.#world.takeChanges();
    for (const { to, view } of this.#world.takeDeliveries()) {
      for (const id of to) {
        const player = this.#world.entity(id);
        if (player) this.#screens.get(id)?.push(...renderView(view, this.#display(player)));
      }
    }
  }
}
