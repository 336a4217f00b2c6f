import { join } from 'node:path';
import Database from 'better-sqlite3';
import { GEMS, TRADERS } from './actions.mjs';

const labelOf = ({ def }) => def.split(':').at(-1);

/** Where the database has every ware, corpse and jackpot, as entries for a ledger. */
export function census(dataFolder) {
  const database = new Database(join(dataFolder, 'world.sqlite'), { readonly: true });
  try {
    return database.transaction(() => entriesIn(database))();
  } finally {
    database.close();
  }
}

function entriesIn(database) {
  const health = database.pragma('integrity_check', { simple: true });
  if (health !== 'ok') throw new Error(`The database is damaged: ${health}`);
  const pairs = (query) => new Map(database.prepare(query).raw().all());
  const players = pairs('SELECT character, name FROM accounts');
  const dead = pairs("SELECT owner, CAST(value AS INTEGER) FROM states WHERE slot = 'combat.corpse-owner'");
  const creatures = pairs("SELECT id, def FROM entities WHERE kind = 'mobile'");

  function holder(place) {
    if (place === 'bazaar:hall') return 'the floor';
    if (dead.has(place)) return `the corpse of ${players.get(dead.get(place))}`;
    if (creatures.has(place)) return `the ${labelOf({ def: creatures.get(place) })}`;
    return players.get(place) ?? `the unknown holder ${place}`;
  }

  return database
    .prepare("SELECT id, def, place, value1 FROM entities WHERE kind = 'object'")
    .all()
    .map((object) => {
      const gambler = TRADERS.find((name) => name.toLowerCase() === labelOf(object));
      if (gambler) return [`jackpot of ${gambler}`, object.value1];
      if (dead.has(object.id)) return [`corpses of ${players.get(dead.get(object.id))}`, 1];
      return [`${labelOf(object)} with ${holder(object.place)}`, 1];
    });
}

/** In words, each gem that does not exist exactly once. */
export function miscounted(entries) {
  return Object.keys(GEMS).flatMap((gem) => {
    const count = entries.filter(([name]) => name.startsWith(`${gem} with `)).length;
    return count === 1 ? [] : [`The ${gem} exists ${count} times.`];
  });
}

/** The entries that an `inventory` reply amounts to. */
export function carried(name, inventory) {
  return [...inventory.matchAll(/^ *an? (\w+)(?: \((\d+) of them\))?$/gm)].map(([, ware, count = 1]) => [
    `${ware} with ${name}`,
    Number(count),
  ]);
}
