import { exporting, nameOf, stashOf, type Entity, type SavedWorld } from '../../engine/index.ts';
import { stashOwner } from '../../engine/travel.ts';
import { World } from '../../engine/world.ts';
import { plain } from '../../protocol/text.ts';
import { Accounts } from '../../store/accounts.ts';
import { openDatabase, StoreError } from '../../store/database.ts';
import { glanceAt } from '../../store/glance.ts';
import { readAccounts, readWorld } from '../../store/reading.ts';
import type { AccountRow } from '../../store/rows.ts';
import { SCHEMA_VERSION, versionOf } from '../../store/schema.ts';
import { storedReports } from '../moderation/reports.ts';
import { standardRules } from '../rules.ts';

/** Kept on a character, but another player's secret. */
const WITHHELD = new Set(['speech.ignored-by']);

const dateOf = (time: number): string => new Date(time).toISOString();

function describeCharacter(saved: SavedWorld, id: number): object | undefined {
  const world = new World({ rules: standardRules([storedReports]), areas: [], saved, onFault: () => undefined });
  const player = world.entity(id);
  if (!player) return undefined;
  const stateOf = ({ id: wanted }: Entity): object =>
    Object.fromEntries(
      saved.states
        .filter(({ slot, owner }) => owner === wanted && !WITHHELD.has(slot))
        .map(({ slot, value }) => [slot, value]),
    );
  const thingsIn = (place: Entity['place']): object[] =>
    world.contents(place).map((thing) => ({
      name: plain(nameOf(world, thing)),
      id: thing.def,
      values: thing.values,
      state: stateOf(thing),
      holds: thingsIn(thing.id),
    }));
  const stashes = new Set(saved.entities.map(({ place }) => place).filter((place) => stashOwner(place) === id));
  const areaOf = (stash: Entity['place']): string => String(stash).slice(stashOf(player).length) || 'town';
  return {
    room: player.place,
    carried: thingsIn(id),
    putAside: Object.fromEntries([...stashes].map((stash) => [areaOf(stash), thingsIn(stash)])),
    state: stateOf(player),
    ...Object.fromEntries(world.gather(exporting, { player }).flatMap((found) => Object.entries(found))),
  };
}

/** Field by field, so that no hash of a password, code or token is ever among them. */
export function describeAccount(account: AccountRow, saved: SavedWorld | undefined): object {
  const { name, role, guest, createdAt, tokens, imported, character } = account;
  return {
    name,
    role,
    guest,
    created: dateOf(createdAt),
    browserLogins: tokens.map(({ scope = 'game', expiresAt }) => ({ scope, expires: dateOf(expiresAt) })),
    importedFile: imported,
    character: (saved && character !== undefined && describeCharacter(saved, character)) || null,
  };
}

/** All that is stored about a player. The database serves under a running server too: it has all that anyone was told. */
export function exportAccount(dataFolder: string, name: string): object {
  const stored = glanceAt(dataFolder, (database) =>
    versionOf(database) < SCHEMA_VERSION ? 'old' : { accounts: readAccounts(database), saved: readWorld(database) },
  );
  if (stored === 'old') {
    openDatabase(dataFolder).close();
    return exportAccount(dataFolder, name);
  }
  const account = stored && new Accounts(stored.accounts).find(name);
  if (!account) throw new StoreError(`There is no account called ${name} in ${dataFolder}.`);
  return describeAccount(account, stored.saved);
}
