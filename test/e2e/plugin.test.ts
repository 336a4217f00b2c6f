import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { logIn, PASSWORD } from '../support/players.ts';
import { describeWithTelnet, runTelnet } from '../support/real-telnet.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';

const EXAMPLE = new URL('../../examples/four-in-a-row/', import.meta.url);
// Black makes a slope from a1 to d4.
const GAME = 'a1 b1 b2 c1 c2 d1 c3 d2 d3 g1 d4'.split(' ');
const RELOAD_AFTER = 6;

const textOf = (url) => readFileSync(url, 'utf8').replaceAll('\r\n', '\n');

async function serveExample() {
  const folder = temporaryFolder();
  cpSync(EXAMPLE, folder, { recursive: true });
  const area = join(folder, 'porch.yaml');
  return { area, server: await startServer({ paths: [area], args: ['--config', join(folder, 'config.yaml')] }) };
}

test('the example is under 120 lines, and imports only the package', () => {
  const code = textOf(new URL('plugin.mjs', EXAMPLE));
  expect(code.split('\n').length).toBeLessThan(120);
  expect(code.match(/\b(import|require)\b.*/g)).toEqual([expect.stringMatching(/ from 'mudwright';$/)]);
});

test("the guide's code is the example's", () => {
  const guide = textOf(new URL('../../docs/plugins.md', import.meta.url));
  const blocks = [...guide.matchAll(/^```(?:js|yaml)\n([^]*?)^```/gm)].map(([, code]) => code);
  expect(blocks.slice(0, 3)).toEqual(
    ['config.yaml', 'porch.yaml', 'plugin.mjs'].map((name) => textOf(new URL(name, EXAMPLE))),
  );
});

test("the example's computer blocks a line", async () => {
  const { server } = await serveExample();
  const ada = await logIn(server, `create Ada ${PASSWORD}`);
  ada.send('sit black');
  await ada.until(/sit down/);
  ada.send('computer hard');
  await ada.until(/your turn/);
  for (let disc = 1; disc <= 3; disc++) {
    ada.send('move a');
    const [, reply] = /plays ([a-g]\d)/.exec(await ada.until(/plays [a-g]\d/));
    if (reply.startsWith('a')) return;
    expect(disc, 'three in a column went unanswered').toBeLessThan(3);
  }
});

describeWithTelnet('real telnet', () =>
  describeWithBrowser('and real Chromium', () => {
    test("play a plugin's game to the end, through a reload", async () => {
      const { server, area } = await serveExample();
      const ada = runTelnet(server.telnetPort);
      await ada.until('name? ');
      ada.send(`create Ada ${PASSWORD}`);
      await ada.until('Exits:');
      const bob = await openPage(server.webPort);
      await bob.type(`create Bob ${PASSWORD}`);
      await bob.sees(/Exits/);
      ada.send('toss');
      await bob.sees(/Ada tosses a coin\. It lands on (heads|tails)\./);
      ada.send('sit black');
      await bob.sees('Ada sits');
      await bob.type('sit white');
      await ada.until('Bob sits');
      ada.send('move z');
      await ada.until('Name a column from a to g');
      ada.send('move a5');
      await ada.until('A disc would land on a1.');

      for (const [ply, cell] of GAME.entries()) {
        if (ply === RELOAD_AFTER) {
          writeFileSync(area, readFileSync(area, 'utf8').replace('Two stools', 'Two benches'));
          const reload = await runCli(['reload', '--data', server.dataFolder]);
          expect(reload).toMatchObject({ code: 0, stdout: expect.stringContaining('porch: 1 room changed.') });
          ada.send('look');
          await ada.until('Two benches');
        }
        if (ply % 2 === 0) ada.send(`move ${cell[0]}`);
        else await bob.clickSquare(cell);
        await ada.until(new RegExp(`plays? ${cell}`));
        await bob.sees(new RegExp(`plays? ${cell}`));
      }
      await ada.until('d4, c3, b2, a1');
      await bob.sees('Ada wins');
      expect(await bob.accessibilityViolations()).toEqual([]);
      expect(bob.faults).toEqual([]);
    }, 120_000);
  }),
);
