import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hall } from '../games/room.ts';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { logIn, PASSWORD } from '../support/players.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

describeWithBrowser('games of chance, with a real server', () => {
  test('are played by click, keyboard and telnet, and a kill -9 keeps the purse and the jackpot', async () => {
    const paths = [join(temporaryFolder(), 'test.yaml')];
    writeFileSync(paths[0], hall('games:slots, games:highdice'));
    const server = await startServer({ paths, args: ['--seed', '1'] });
    const bob = await openPage(server.webPort);
    await bob.type('guest Bob');
    const panels = bob.page.locator('[data-tabletop]');

    await bob.page.getByRole('button', { name: 'Pull for 10 coins' }).click();
    await bob.sees('You pay 10 coins');
    await bob.page.keyboard.press('Enter');
    await bob.sees('You pay 10 coins');
    await bob.page.getByRole('button', { name: 'Roll for 50' }).press('Space');
    await bob.sees(/You (win|lose) 50 coins/);
    expect(
      await panels
        .last()
        .getByRole('img', { name: /^[1-6]$/ })
        .count(),
    ).toBe(4);
    expect(await bob.accessibilityViolations()).toEqual([]);

    const ada = await logIn(server, `create Ada ${PASSWORD}`);
    ada.send('pull');
    const [held] = /have \d+ coins/.exec(await ada.until(/now have \d+ coins/));
    await bob.sees('Ada spins');
    await eventually(() => panels.first().innerText()).toContain('753 coins');
    await bob.type('north');
    await eventually(() => panels.count()).toBe(0);
    expect(bob.faults).toEqual([]);

    await server.kill();
    const again = await logIn(await startServer({ paths, dataFolder: server.dataFolder }), `connect Ada ${PASSWORD}`);
    again.send('purse');
    await again.until(held);
    again.send('look machine');
    await again.until('The jackpot is 753 coins');
  }, 120_000);
});
