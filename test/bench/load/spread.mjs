// Players scattered over a grid of 100,000 rooms. Each second, half of them walk, 30% look and 20% speak.
import { join } from 'node:path';
import { drive } from './drive.mjs';
import { HUNDRED_THOUSAND, roomShownIn, writeGrid } from './grid.mjs';
import { hangUp, logInMany } from './player.mjs';
import { withFloor, withFolder, withMudwright } from './servers.mjs';

const WAYS = ['north', 'east', 'south', 'west'];
const MARK = '~';

/** Who stands where, as far as replies have told. Somebody who is walking is nowhere. */
class Whereabouts {
  #rooms = new Map();

  arrive(player, room) {
    player.stay = { room };
    this.#rooms.set(room, [...this.#in(room), player]);
  }

  leave(player) {
    const { room } = player.stay;
    this.#rooms.set(
      room,
      this.#in(room).filter((other) => other !== player),
    );
    player.stay = undefined;
  }

  /** Gives a function for when the speech is over, which charges it to those who were there throughout. */
  listenersOf({ stay }) {
    const present = this.#in(stay.room).map((player) => [player, player.stay]);
    return () => present.forEach(([player, since]) => player.stay === since && (player.owed += 1));
  }

  #in(room) {
    return this.#rooms.get(room) ?? [];
  }
}

/** The turn of a player in a grid. */
function wandering(players) {
  const whereabouts = new Whereabouts();
  for (const player of players) whereabouts.arrive(player, roomShownIn(player.arrival));
  return (player) => {
    const roll = Math.random();
    if (roll < 0.3) return { line: 'look', sign: 'milestone' };
    if (roll < 0.5) {
      const token = `${MARK}${player.index}!`;
      return { line: `say Has the post come yet ${token}`, sign: token, answered: whereabouts.listenersOf(player) };
    }
    whereabouts.leave(player);
    const answered = (reply) => whereabouts.arrive(player, roomShownIn(reply));
    return { line: WAYS[Math.floor(Math.random() * WAYS.length)], sign: 'milestone', answered };
  };
}

function withGrid(use) {
  return withFolder((folder) => {
    const paths = [writeGrid(join(folder, 'grid.txt'), HUNDRED_THOUSAND)];
    return withMudwright({ paths, settings: { 'world.start': 'random' } }, use);
  });
}

export function spreadOut(count, link) {
  return withGrid(async (server) => {
    const players = await logInMany(server, count, { link, mark: MARK, arrived: 'milestone' });
    const run = await drive(server, { players, everyMs: 1000, turn: wandering(players) });
    hangUp(players);
    return run;
  });
}

export function spreadFloor(count) {
  return withFloor({}, async (server) => {
    const players = await logInMany(server, count);
    const run = await drive(server, { players, everyMs: 1000, turn: () => ({ line: 'look', sign: 'look' }) });
    hangUp(players);
    return run;
  });
}
