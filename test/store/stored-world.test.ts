import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { States } from '../../server/engine/state.ts';
import { petStock } from '../../server/features/resets/pets.ts';
import { lastPrice } from '../../server/features/shops/stock.ts';
import { Accounts } from '../../server/store/accounts.ts';
import { openDatabase } from '../../server/store/database.ts';
import { readAccounts, readWorld } from '../../server/store/reading.ts';
import { restoreBackup } from '../../server/store/restore.ts';
import { areas } from '../areas/world.ts';
import { hosted } from '../support/hosted.ts';
import { PASSWORD } from '../support/players.ts';
import { temporaryFolder } from '../support/server.ts';
import { rowsIn } from './folders.ts';

// Made by scripts/make-stored-world.mjs, whose lines say what was played. If this test fails, mend the code, not the fixture.
const FIXTURES = join(import.meta.dirname, '../fixtures/stored');

/** Who types what, and what the reply must hold. Nothing here may depend on today's date. */
const CARRYING_ON = [
  ['Ada', 'inventory', /bun[^]*rosette/],
  ['Ada', 'equipment', 'a short sword'],
  ['Ada', 'score', /445 coins[^]*warrior[^]*163 of/],
  ['Ada', 'skills', /sword +1 +65%/],
  ['Ada', 'journal', 'You beat the scarecrow'],
  ['Ada', 'mail read', /from Ben[^]*Meet me in the games room/],
  ['Ada', 'note read', /Lost hat[^]*It is green/],
  ['Ada', 'chat history', 'Ben: Anyone for checkers?'],
  ['Ada', 'reply yes', 'You tell Ben'],
  ['Ada', 'hi', 'Good morning'],
  ['Ada', 'move 10-14', 'You play 10-14'],
  ['Ada', 'history', /Ada against Ben +Ada won/],
  ['Ada', 'ladder', /Ada +1 +1216/],
  ['Cleo', 'answer 7', /drill/],
  ['Cleo', 'home'],
  ['Cleo', 'ignore', 'Ben'],
  ['Cleo', 'enter stars'],
  ['Cleo', 'inventory', 'net'],
  ['Cleo', 'home'],
  ['Cleo', 'enter valley', 'where you left off'],
  ['Dot', 'board fen', 'rnbqkbnr/pppppp1p/6p1/8/4P3/8/PPPP1PPP/RNBQKBNR w'],
  ['Dot', 'games', /blackjack +Gus/],
  ['Dot', 'look little', 'jackpot is 751'],
  ['Root', 'gentle.'],
  ['Root', '.', 'note 2'],
  ['Root', 'note read 2', 'Be kind, and\ngentle.'],
  ['Root', 'bans', '203.0.113.0/24'],
  ['Root', 'reports', 'My hat is missing'],
  ['Root', 'report Another', 'Thank you'],
  ['Root', 'invite', 'Made 1'],
  ['Root', 'mutes'],
];

function openFixture(name) {
  const folder = temporaryFolder();
  const backup = join(folder, 'backup');
  writeFileSync(backup, gunzipSync(readFileSync(join(FIXTURES, name))));
  restoreBackup(folder, backup);
  const store = openDatabase(folder);
  const stored = { saved: readWorld(store.database), accounts: new Accounts(readAccounts(store.database)) };
  store.close();
  return { ...stored, rows: rowsIn(backup) };
}

/** The slots that the rules use from now on, by name. Most are private to their features. */
function watchSlots() {
  const slots = new Map();
  for (const method of ['get', 'set', 'owners']) {
    const usual = Object.getOwnPropertyDescriptor(States.prototype, method);
    States.prototype[method] = function (slot, ...rest) {
      slots.set(slot.name, slot);
      return usual.value.call(this, slot, ...rest);
    };
    onTestFinished(() => void Object.defineProperty(States.prototype, method, usual));
  }
  return slots;
}

test.each(readdirSync(FIXTURES))('%s opens whole, and its players carry on', async (name) => {
  const { saved, accounts, rows } = openFixture(name);
  const slots = watchSlots();
  const server = await hosted({ areas, saved, accounts });
  const { world } = server;
  const comeBack = async (who) => {
    const player = await server.open();
    await player.asks(`connect ${who} ${PASSWORD}`);
    return player;
  };

  expect(rows.accounts.filter((account) => !accounts.find(account.name))).toEqual([]);
  const kept = rows.entities.filter(({ kind, disturbed }) => kind === 'player' || disturbed);
  expect(kept.filter(({ id, place }) => world.entity(id)?.place !== place)).toEqual([]);
  expect(accounts.find('Gus').guest).toBe(true);
  expect(accounts.find('Wren').imported).toContain('#PLAYER');

  const players = {};
  for (const who of ['Ada', 'Ben', 'Cleo', 'Dot', 'Root']) players[who] = await comeBack(who);
  for (const [who, line, reply = ''] of CARRYING_ON) expect(await players[who].asks(line), line).toMatch(reply);
  await server.wait(240);

  expect(server.sent.filter(({ type, level }) => type === 'log' && level === 'error')).toEqual([]);

  // Every stored value must still belong to a slot, and fit it. A new world brings out the slots of resets.
  await hosted({ areas });
  for (const slot of [lastPrice, petStock, ...world.rules.timers.map((timer) => timer.slot)])
    slots.set(slot.name, slot);
  const isRead = ({ slot, value }) => slots.get(slot)?.schema.safeParse(value).success;
  expect([...new Set(saved.states.filter((row) => !isRead(row)).map(({ slot }) => slot))]).toEqual([]);
});
