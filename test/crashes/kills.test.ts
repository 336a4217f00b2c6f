import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../support/server.ts';
import { refuseCommits, runSql } from './blockages.mjs';
import { census, miscounted } from './census.mjs';
import { explain, Ledger } from './ledger.mjs';
import { Tally } from './tally.mjs';
import { Trial } from './trial.mjs';

test('what players were told outlives kill -9 and a failed commit, and a doctored database is found out', async () => {
  const dataFolder = temporaryFolder();
  const tally = new Tally();
  const trial = new Trial({ dataFolder, seed: 1, tally });
  onTestFinished(() => trial.server.stop());
  await trial.begin();
  await trial.crash('world', { actions: 60 });
  await trial.failToSave(refuseCommits, { actions: 20 });
  expect(trial.server.log).toMatch(/Cannot save to .*world\.sqlite: the commit was refused/);
  await trial.crash('both', { actions: 60 });
  expect(tally.total('acknowledged')).toBeGreaterThan(100);

  const mint = `UPDATE states SET value = value + 1000
    WHERE slot = 'purse.coins' AND owner = (SELECT character FROM accounts WHERE name = 'Ada')`;
  const doctored = trial.crash('both', { actions: 1, whileDown: () => runSql(dataFolder, mint) });
  await expect(doctored).rejects.toThrow(/coins of Ada: should be \d+, but is \d+/);

  await trial.server.stop();
  runSql(dataFolder, "UPDATE entities SET def = 'bazaar:opal' WHERE def = 'bazaar:jade'");
  expect(miscounted(census(dataFolder))).toEqual(['The jade exists 0 times.', 'The opal exists 2 times.']);
}, 120_000);

test('a line that was cut off may have happened or not, but never by half', () => {
  const before = new Ledger([['coins of Ada', 10]]);
  const paid = ['coins of Ada', -6];
  const received = ['loaf with Ada', 1];
  const faultsAfter = (...change) => explain(before, [[[], [paid, received]]], before.plus(change)).differences;
  expect(faultsAfter()).toEqual([]);
  expect(faultsAfter(paid, received)).toEqual([]);
  expect(faultsAfter(paid)).toEqual(['coins of Ada: should be 10, but is 4']);
  expect(faultsAfter(received)).toEqual(['loaf with Ada: should be 0, but is 1']);
});
