// `node scripts/screenshot.mjs`, after `npm run build`: plays the bundled world in Chromium, and retakes docs/page.png.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { Bot } from '../dist/clients/bot/index.js';
import { chromiumPath } from '../test/support/chromium-path.mjs';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const STROLL = 'north south east west west east south south north north'.split(' ');
const GAME = ['11-15', '23-19', '8-11', '22-17', '9-13', '17-14'];

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const [, port] = /http:\/\/\S+:(\d+)/.exec(line) ?? [];
    if (port) return `localhost:${port}`;
  }
  throw new Error('The server did not start.');
}

async function photograph(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, reducedMotion: 'reduce' });
  async function type(line) {
    await page.locator('#command').fill(line);
    await page.keyboard.press('Enter');
    await page.waitForTimeout(600);
  }
  await page.goto(`http://${address}`);
  await page.locator('[data-link="open"]').waitFor({ state: 'attached' });
  for (const line of ['guest Ada', ...STROLL]) await type(line);

  const bram = await Bot.connect(`ws://${address}/ws`);
  await bram.logIn('Bram');
  await bram.ask('say Fancy a game?');
  await type('sit black');
  await bram.ask('sit white');
  for (const [ply, move] of GAME.entries()) await (ply % 2 === 0 ? type(`move ${move}`) : bram.ask(`move ${move}`));
  await bram.ask('say I may regret that.');
  await type('look');
  await page.screenshot({ path: inRoot('docs/page.png') });
  await bram.close();
}

const data = mkdtempSync(join(tmpdir(), 'mudwright-'));
const options = ['--data', data, '--seed', '1', '--telnet-port', '0', '--web-port', '0'];
const browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-lcd-text'] });
const server = spawn(process.execPath, [inRoot('dist/server/cli/main.js'), 'serve', ...options], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(server, 'exit');
try {
  await photograph(browser, await addressOf(server));
} finally {
  await browser.close();
  server.kill();
  await ended;
  rmSync(data, { recursive: true });
}
