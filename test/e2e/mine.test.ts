import { expect, test } from 'vitest';
import { contrast } from '../../server/games/maths/rules/contrast.ts';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

const PATIENCE = { timeout: 20_000 };
const inHex = (rgb) => `#${Buffer.from(rgb.match(/\d+/g).map(Number)).toString('hex')}`;

describeWithBrowser('the mine on the page', () => {
  test('D27, D28, D30: a child walks, solves a large, clear sum, digs and reads the journal', async () => {
    const server = await startServer({ args: ['--seed', '1', '--set', 'limits.commandsPerSecond=1000'] });
    const bob = await openPage(server.webPort, { hasTouch: true, reducedMotion: 'reduce' });
    const { page } = bob;
    const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
    const hears = (words) =>
      page.locator('#announcements p').last().filter({ hasText: words }).waitFor({ state: 'attached' });
    const canvas = () => page.locator('canvas').evaluate((element) => element.toDataURL());
    const depth = async () => Number((await page.locator('.state').innerText()).match(/Depth (\d+)/)[1]);
    const entries = () => page.locator('[data-entry]').count();

    await bob.type('guest Bob');
    await bob.sees('Enter:');
    expect(
      await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()"),
    ).not.toContain('arcade');
    await bob.type('enter mine');
    await page.locator('.arcade:focus').waitFor();
    const [, start] = (await bob.sees(/column \d+/)).match(/column (\d+)/);
    const [logged, first] = [await entries(), await canvas()];

    await page.keyboard.press('ArrowRight');
    await hears('Left:');
    expect(await canvas()).not.toBe(first);
    await tap('Right');
    await tap('Look');
    await hears(`column ${Number(start) + 2} `);
    expect(await entries()).toBe(logged);
    expect(await bob.accessibilityViolations()).toEqual([]);

    const surface = await depth();
    // A tap becomes a click a moment later, so a key that follows at once could overtake it.
    const isPressed = (name) => page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    await tap('Drill');
    await isPressed('Drill');
    await page.keyboard.press('Enter');
    await isPressed('Use');
    await tap('Down');
    const [, left, right] = (await page.locator('.sum .message').innerText()).match(/(\d+) plus (\d+)/);
    await page.locator('[data-look="plain"]', { hasText: '+' }).first().click();
    await page.locator('[data-look="highlight"]').waitFor();
    const pairs = async () =>
      page.$$eval('[data-look]', (cells) =>
        cells
          .map((cell) => getComputedStyle(cell))
          .map(({ color, backgroundColor }) => `${color} on ${backgroundColor}`),
      );
    const colours = await pairs();
    await page.locator('[data-look="input"]').last().click();
    const cursor = page.locator('[data-look="highlightedInput"]');
    expect(await cursor.evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThan(48);
    const distinct = [...new Set([...colours, ...(await pairs())])];
    expect(distinct).toHaveLength(4);
    for (const pair of distinct) expect(contrast(...pair.split(' on ').map(inHex)), pair).toBeGreaterThanOrEqual(7);
    expect(await bob.accessibilityViolations()).toEqual([]);

    for (const digit of String(Number(left) + Number(right))
      .split('')
      .toReversed()) {
      const before = await page.locator('.sum').innerHTML();
      await tap(digit);
      await expect.poll(() => page.locator('.sum').innerHTML(), PATIENCE).not.toBe(before);
    }
    await page.keyboard.press('Enter');
    await page.locator('.sum').waitFor({ state: 'detached' });
    await expect.poll(depth, PATIENCE).toBeGreaterThan(surface);

    await page.keyboard.press('j');
    await page.locator('.menu', { hasText: 'Adding: 1 solved, 1 right at first try' }).waitFor();
    await hears('Adding: 1 solved');
    expect(await bob.accessibilityViolations()).toEqual([]);
    await tap('Back to the mine');
    await page.locator('.menu').waitFor({ state: 'detached' });

    await page.keyboard.press('Tab');
    await page.keyboard.type('home\n');
    await page.locator('.arcade').waitFor({ state: 'detached' });
    expect(bob.faults).toEqual([]);
  });
});
