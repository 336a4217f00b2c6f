import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

const VIEWS = {
  // Long, so that it cannot end by itself while the test is skipping it.
  gaze: { kind: 'scroll', seed: 1, length: 1000, scene: '(o_o)', caption: 'Far from home.' },
  survey: {
    kind: 'map',
    title: 'The desert',
    places: [
      { column: 0, row: 0, mark: 'S', name: 'The ship', here: true, ways: ['east'] },
      { column: 1, row: 0, mark: 'W', name: 'The well' },
    ],
    legend: [{ mark: 'W', meaning: 'water' }],
    spoken: ['East: the well.'],
  },
};
const FILES = {
  'config.yaml': 'plugins: [plugin.mjs]',
  'porch.yaml': 'name: Porch\nstartsWorld: true\nrooms: [{ id: porch, name: Porch, description: A porch. }]',
  'plugin.mjs': `import { command } from 'mudwright';
    const commands = Object.entries(${JSON.stringify(VIEWS)}).map(([syntax, view]) =>
      command({ syntax, help: 'Look.', run: ({ world, actor }) => world.show(actor, { topic: 'story', ...view }) }));
    export default { name: 'scenes', commands };`,
};

describeWithBrowser('scenes on the page', () => {
  test('a map names its places, and the night sky can be skipped or stilled', async () => {
    const folder = temporaryFolder();
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
    const args = ['--config', join(folder, 'config.yaml')];
    const server = await startServer({ paths: [join(folder, 'porch.yaml')], args });
    const bob = await openPage(server.webPort);
    const { page } = bob;
    await bob.type('guest Bob');
    await bob.sees('A porch.');

    await bob.type('survey');
    await bob.sees('East: the well.');
    await page.locator('.spot').nth(1).hover();
    await page.locator('.named', { hasText: 'The well' }).waitFor();

    const sky = page.locator('.night.playing');
    for (const skip of [() => page.keyboard.press('Escape'), () => sky.getByText('Skip').click()]) {
      await bob.type('gaze');
      await sky.waitFor();
      await skip();
      await sky.waitFor({ state: 'detached', timeout: 5000 });
      await bob.sees('Far from home.');
    }

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await bob.type('gaze');
    await bob.sees('Far from home.');
    expect(await sky.count()).toBe(0);
    expect(await page.getByRole('log').ariaSnapshot()).not.toContain('o_o');
    expect(await bob.accessibilityViolations()).toEqual([]);
    expect(bob.faults).toEqual([]);
  });
});
