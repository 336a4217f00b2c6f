import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { logIn, logInAdmin, PASSWORD } from '../support/players.ts';
import { describeWithTelnet, runTelnet } from '../support/real-telnet.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

// A whole game from the opening position, which ends when Black has no piece left.
const GAME =
  '10-14 23-19 7-10 24-20 12-16 19x12 3-7 12x3 4-8 3x12 10-15 12-8 9-13 22-17 13x22 26x17x10x3 2-7 3x10x19 5-9 8x15 6-10 15x6x13 1-5 28-24 5-9 13x6'.split(
    ' ',
  );
const [RELOAD_AFTER, KILL_AFTER] = [6, 12];

async function adaOnTelnet(server, verb) {
  const ada = runTelnet(server.telnetPort);
  await ada.until('name? ');
  ada.send(`${verb} Ada ${PASSWORD}`);
  await ada.until('Exits:');
  return ada;
}

async function fenSeenBy(watcher) {
  watcher.send('board fen');
  return /[BW]:W\S+/.exec(await watcher.until(/[BW]:W\S+\s/))[0];
}

describeWithTelnet('real telnet', () =>
  describeWithBrowser('and real Chromium', () => {
    test('play checkers to the end before a watcher, through a reload and a kill -9', async () => {
      const areas = temporaryFolder();
      cpSync(new URL('../../areas', import.meta.url), areas, { recursive: true });
      let server = await startServer({ paths: [areas] });
      let ada = await adaOnTelnet(server, 'create');
      let watcher = await logInAdmin(server);
      const bob = await openPage(server.webPort);
      await bob.type(`create Bob ${PASSWORD}`);
      ada.send('sit black');
      await watcher.until(/Ada sits/);
      await bob.sees(/Exits/);
      await bob.type('sit white');
      await watcher.until(/Bob sits/);

      async function play(from, to) {
        for (let ply = from; ply < to; ply++) {
          const move = GAME[ply];
          if (ply % 2 === 0) ada.send(`move ${move}`);
          else for (const square of move.split(/[-x]/)) await bob.clickSquare(square);
          const told = await watcher.until(`${ply % 2 === 0 ? 'Ada' : 'Bob'} plays ${move}`);
          await ada.until(move);
          await bob.sees(move);
          if (ply === GAME.length - 1)
            expect(/Bob wins/.test(told) ? told : await watcher.until('wins')).toContain('Bob wins');
        }
      }

      await play(0, RELOAD_AFTER);
      const beforeReload = await fenSeenBy(watcher);
      const inn = join(areas, 'inn.yaml');
      writeFileSync(inn, readFileSync(inn, 'utf8').replace(/(description: >-?\n\s+)/, '$1Fresh paint. '));
      watcher.send('reload inn');
      await watcher.until('inn: 1 room changed.');
      ada.send('look');
      await ada.until('Fresh paint.');
      expect(await fenSeenBy(watcher)).toBe(beforeReload);

      await play(RELOAD_AFTER, KILL_AFTER);
      const beforeKill = await fenSeenBy(watcher);
      expect(beforeKill).not.toBe(beforeReload);
      await server.kill();
      server = await startServer({
        paths: [areas],
        dataFolder: server.dataFolder,
        args: ['--web-port', String(server.webPort)],
      });
      ada = await adaOnTelnet(server, 'connect');
      watcher = await logIn(server, `connect Root ${PASSWORD}`);
      expect(await fenSeenBy(watcher)).toBe(beforeKill);
      // The page comes back by itself.
      await bob.sees('Fresh paint.');

      await play(KILL_AFTER, GAME.length);
      await ada.until('Bob wins');
      expect(bob.faults).toEqual([]);
    }, 120_000);
  }),
);
