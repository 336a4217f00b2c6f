import { z } from 'zod';
import { isOnline, minutes, state, type Entity, type World } from '../../engine/index.ts';
import type { Accounts } from '../../store/accounts.ts';
import type { AccountRow } from '../../store/rows.ts';
import { retireAccount } from './erasure.ts';
import { guestMinutes, mostGuests } from './settings.ts';

/** The pulse at which the sweep first found the guest gone. */
const awaySince = state('guests.away', z.number());

const SWEPT_PER_PULSE = 10;
/** Once this share of the places is taken, those who have left give way sooner. */
const CROWDED = 0.9;
const KEPT_IN_A_CROWD = minutes(10);

interface GuestParts {
  readonly world: World;
  readonly accounts: Accounts;
  readonly onCleared: (name: string) => void;
}

/** Keeps the number of guests in bounds, and clears away those who dropped and did not come back. */
export class Guests {
  readonly #parts: GuestParts;
  readonly #most: number;
  readonly #keptFor: number;
  #round: Iterator<string, undefined> | undefined;

  constructor(parts: GuestParts) {
    this.#parts = parts;
    this.#most = mostGuests(parts.world);
    this.#keptFor = minutes(parts.world.setting(guestMinutes));
  }

  whyNoMore(): string | undefined {
    if (this.#parts.accounts.guests.size < this.#most) return undefined;
    const why = this.#most === 0 ? 'This world takes no guests.' : 'There is no room for another guest just now.';
    return `${why} Type a name to log in or to make a character.`;
  }

  arrived(player: Entity): void {
    const { world } = this.#parts;
    if (world.get(awaySince, player) !== undefined) world.set(awaySince, player, undefined);
  }

  /** Looks at the next few, so that a pulse costs the same however many there are. */
  pulse(): void {
    const { accounts } = this.#parts;
    this.#round ??= accounts.guests.values();
    for (let count = 0; count < SWEPT_PER_PULSE; count++) {
      const { value: key } = this.#round.next();
      if (key === undefined) return void (this.#round = undefined);
      const guest = accounts.find(key);
      if (guest) this.#lookAt(guest);
    }
  }

  #lookAt(guest: AccountRow): void {
    const { world, accounts, onCleared } = this.#parts;
    const player = guest.character === undefined ? undefined : world.entity(guest.character);
    // The link went before the character was made, so nobody has seen the code.
    if (!player) return accounts.remove(guest);
    if (isOnline(world, player)) return;
    const since = world.get(awaySince, player);
    const isCrowded = accounts.guests.size >= this.#most * CROWDED;
    const keptFor = Math.min(this.#keptFor, isCrowded ? KEPT_IN_A_CROWD : Infinity);
    if (since !== undefined && world.now - since < keptFor) return;
    // If a rule's fault stops the clearing, the time starts again, or each sweep would log it.
    if (since !== undefined && retireAccount({ world, accounts }, guest)) onCleared(guest.name);
    else world.set(awaySince, player, world.now);
  }
}
