import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, describe, onTestFinished, vi } from 'vitest';
import { chromiumPath as executablePath } from './chromium-path.mjs';

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
/** Only ends a hang. */
const PATIENCE_MS = 20_000;

let launched;

async function closeBrowser() {
  const browser = launched;
  launched = undefined;
  await (await browser)?.close();
}

/** Tests that share one real Chromium. With CI or MUDWRIGHT_CORPUS set, a missing browser fails them. */
export function describeWithBrowser(name, body) {
  const skip = !executablePath && !process.env.CI && !process.env.MUDWRIGHT_CORPUS;
  describe.skipIf(skip)(skip ? `${name} (skipped: no Chromium on PATH, and CHROMIUM_PATH is not set)` : name, () => {
    afterAll(closeBrowser);
    body();
  });
}

/** Opens the client with storage of its own, until the test ends. `options` are Playwright's; `prepare` precedes the load. */
export async function openPage(webPort, { prepare, path = '/', ...options } = {}) {
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM_PATH.');
  launched ??= chromium.launch({ executablePath, args: FLAGS });
  const page = await (await launched).newPage(options);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);

  /** Uncaught errors, and whatever the content security policy refused. */
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));

  let seen = { id: 0, offset: 0 };
  page.on('load', () => (seen = { id: 0, offset: 0 }));
  const connected = () => page.locator('[data-link="open"]').waitFor({ state: 'attached' });
  await prepare?.(page);
  await page.goto(`http://127.0.0.1:${webPort}${path}`);
  if (path === '/') await connected();

  async function findUnseen(pattern) {
    const entries = await page.$$eval('[data-entry]:not(.echo)', (all) =>
      all.map((entry) => ({ id: Number(entry.dataset.entry), text: entry.innerText })),
    );
    const unseen = entries.filter(({ id }) => id >= seen.id);
    for (const { id, text } of unseen) {
      const from = id === seen.id ? seen.offset : 0;
      const rest = text.slice(from);
      const match = typeof pattern === 'string' ? pattern : rest.match(pattern)?.[0];
      if (match === undefined || !rest.includes(match)) continue;
      seen = { id, offset: from + rest.indexOf(match) + match.length };
      return text;
    }
    throw new Error(`The page never showed ${pattern}. It has:\n${unseen.map(({ text }) => text).join('\n')}`);
  }

  return {
    page,
    faults,
    /** Types a line in the command input, once there is a link to send it on. */
    async type(line) {
      await connected();
      await page.locator('#command').fill(line);
      await page.keyboard.press('Enter');
    },
    /** Waits for a view that holds this text or pattern, later than the last match, and gives the view's text. */
    sees: (pattern) => vi.waitFor(() => findUnseen(pattern), { timeout: PATIENCE_MS, interval: 20 }),
    /** Clicks a square of the first board, once a move can use it. */
    async clickSquare(name) {
      await connected();
      await page.locator('[data-board]').first().locator(`[data-square="${name}"][data-mark]`).click();
    },
    /** By all of axe's rules, or only by those named. */
    async accessibilityViolations(...rules) {
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const asked = { resultTypes: ['violations'], ...(rules.length > 0 && { runOnly: rules }) };
      const violations = await page.evaluate(async (how) => (await window.axe.run(how)).violations, asked);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
    },
    close: () => page.close(),
  };
}
