import { areaIdOf, here, roleOf, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import { hasExplored } from '../../features/map/index.ts';
import {
  exploredPanel,
  herePanel,
  itemsPanel,
  locationPanel,
  statusPanel,
  vitalsPanel,
  wordsPanel,
} from '../../features/panels/index.ts';
import type { Panel, PanelKind } from '../../protocol/panels.ts';

const MAKERS = { vitals: vitalsPanel, status: statusPanel, items: itemsPanel, here: herePanel, words: wordsPanel };
type Standing = keyof typeof MAKERS;

const OWN: readonly Standing[] = ['vitals', 'status', 'items'];
const AROUND: readonly Standing[] = ['status', 'here', 'words'];
const ALL: readonly Standing[] = ['vitals', 'status', 'items', 'here', 'words'];

const MOST_ROOMS_REDRAWN = 1500;

/** After a reload, everyone's map is drawn again. They take turns, so that no pulse has many rooms of it to do. */
export class Redrawing {
  #roomsLeft = MOST_ROOMS_REDRAWN;

  get isSpent(): boolean {
    return this.#roomsLeft <= 0;
  }

  spend(rooms: number): void {
    this.#roomsLeft -= rooms;
  }

  renew(): void {
    this.#roomsLeft = MOST_ROOMS_REDRAWN;
  }
}

/** The panels that one client wants, each sent only when it differs from the last. */
export class PanelFeed {
  readonly #world: World;
  readonly #player: Entity;
  readonly #wanted: ReadonlySet<PanelKind>;
  readonly #send: (panel: Panel) => void;
  readonly #redrawing: Redrawing;
  readonly #sent = new Map<PanelKind, string>();
  /** Kinds whose making has thrown. They rest until the next room, or the log would fill. */
  readonly #broken = new Set<PanelKind>();
  #words: Panel | undefined;
  #charted: { readonly area: string; readonly edition: number } | undefined;
  #company: readonly Entity[] | undefined;
  #belongings: readonly Entity[] | undefined;

  constructor(
    world: World,
    player: Entity,
    wanted: readonly PanelKind[],
    redrawing: Redrawing,
    send: (panel: Panel) => void,
  ) {
    this.#world = world;
    this.#player = player;
    this.#wanted = new Set(wanted);
    this.#redrawing = redrawing;
    this.#send = send;
  }

  /** Something has come into the player's room or left it since they were last told of their surroundings. */
  get hasNewCompany(): boolean {
    return this.#company !== this.#world.contents(this.#player.place);
  }

  get hasNewBelongings(): boolean {
    return this.#belongings !== this.#world.contents(this.#player);
  }

  updateOwn(): void {
    this.#belongings = this.#world.contents(this.#player);
    this.#update(OWN);
  }

  updateSurroundings(): void {
    this.#updateAround(AROUND);
  }

  updateAll(): void {
    this.#belongings = this.#world.contents(this.#player);
    this.#updateAround(ALL);
  }

  /** A room that they were only shown from afar is not where they are. */
  roomShown(id: string): void {
    const room = this.#world.atlas.rooms.get(id);
    if (!room || (id !== this.#player.place && !hasExplored(this.#world, this.#player, room))) return;
    this.#broken.clear();
    this.#sent.delete('location');
    this.#locate(room);
  }

  #updateAround(kinds: readonly Standing[]): void {
    this.#company = this.#world.contents(this.#player.place);
    this.#locate(here(this.#world, this.#player));
    this.#update(kinds);
  }

  #locate(room: RoomDef): void {
    const [area, { edition }] = [areaIdOf(room.id), this.#world.atlas];
    const isRedrawn = area === this.#charted?.area;
    if (!isRedrawn || (edition !== this.#charted?.edition && this.#mayRedraw())) {
      this.#charted = { area, edition };
      this.#sent.delete('location');
      this.#offer('explored', () => {
        const panel = exploredPanel(this.#world, this.#player, room);
        if (isRedrawn) this.#redrawing.spend(panel.rooms.length);
        return panel;
      });
    }
    this.#offer('location', () => locationPanel(this.#world, this.#player, room));
  }

  /** A builder sees what they have built at once. */
  #mayRedraw(): boolean {
    return !this.#redrawing.isSpent || roleOf(this.#world, this.#player) !== 'player';
  }

  #update(kinds: readonly Standing[]): void {
    for (const kind of kinds) this.#offer(kind, () => MAKERS[kind](this.#world, this.#player));
  }

  #offer(kind: PanelKind, make: () => Panel): void {
    if (!this.#wanted.has(kind) || this.#broken.has(kind)) return;
    const worked = this.#world.attempt(() => {
      const panel = make();
      if (panel === this.#words) return;
      if (kind === 'words') this.#words = panel;
      // An explored panel is large, and never compared.
      const text = kind === 'explored' ? '' : JSON.stringify(panel);
      if (text !== '' && text === this.#sent.get(kind)) return;
      this.#sent.set(kind, text);
      this.#send(panel);
    });
    if (!worked) this.#broken.add(kind);
  }
}
