import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { WEB_PROTOCOL_VERSION } from '../../server/protocol/web.ts';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

const AREA = `
name: The Inn
rooms:
  - id: taproom
    name: The Taproom
    description: Low beams and a <red>fire</red>.
    exits: { north: yard, down: { to: cellar, door: trapdoor, state: closed } }
    entrances: { barrel: cellar }
    objects: [games:checkers, lamp]
  - { id: yard, name: The Yard, exits: { south: taproom } }
  - { id: cellar, name: The Cellar, exits: { up: taproom } }
objects:
  - { id: lamp, name: a brass lamp, roomLine: A lamp stands here., description: It is dented. }
`;
const PHONE = { viewport: { width: 360, height: 700 }, colorScheme: 'dark' };

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const labelOf = ({ page }, square) => page.locator(`[data-square="${square}"]`).getAttribute('aria-label');
const focused = ({ page }) => page.evaluate(() => document.activeElement.dataset.square ?? document.activeElement.id);

async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function startInn() {
  const file = join(temporaryFolder(), 'inn.yaml');
  writeFileSync(file, AREA);
  return { ...(await startServer({ paths: [file] })), file };
}

async function guest(server, name, options) {
  const player = await openPage(server.webPort, options);
  await player.type(`guest ${name}`);
  await player.sees('The Taproom');
  return player;
}

describeWithBrowser('the page, with a real server', () => {
  test('the form makes a character, and logs in again after a goodbye', async () => {
    const ada = await openPage((await startInn()).webPort);
    async function submit(name, password, way) {
      await ada.page.getByLabel('Name').fill(name);
      await ada.page.getByLabel('Password').fill(password);
      await button(ada, way).click();
    }
    expect(await ada.accessibilityViolations()).toEqual([]);
    await submit('Ada King', 'tea and toast', 'Create');
    await eventually(() => ada.page.getByRole('alert').innerText()).toMatch(/one word/);
    await submit('Ada', 'tea and toast', 'Create');
    await ada.sees('The Taproom');
    expect(await focused(ada)).toBe('command');

    await ada.type('quit');
    await button(ada, 'Connect again').click();
    await submit('Ada', 'tea and cake', 'Log in');
    await ada.sees('password is wrong');
    await submit('Ada', 'tea and toast', 'Log in');
    await ada.sees('The Taproom');
    expect(await ada.page.content()).not.toContain('tea and');
    expect(ada.faults).toEqual([]);
  });

  test('the history holds commands and no password, however it was typed', async () => {
    const ada = await openPage((await startInn()).webPort);
    const input = ada.page.locator('#command');
    await ada.type('conect Ada opensesame');
    await ada.type('connect Ada opensesame');
    await ada.type('Ada');
    await ada.type('yes');
    await ada.page.getByText('Choose a password:').waitFor();
    expect(await input.getAttribute('type')).toBe('password');
    await ada.type('opensesame');
    await ada.page.getByText('password again').waitFor();
    await ada.type('opensesame');
    await ada.sees('The Taproom');
    await ada.page.getByLabel('Command').waitFor();
    await ada.type('REGISTER opensesame');
    await ada.type('look at the lamp');

    await input.fill('half a thou');
    const recalled = [];
    for (const key of [...Array(4).fill('ArrowUp'), ...Array(3).fill('ArrowDown')]) {
      await press(ada, key);
      recalled.push(await input.inputValue());
    }
    expect(recalled).toEqual(['look at the lamp', 'yes', 'Ada', 'Ada', 'yes', 'look at the lamp', 'half a thou']);
    expect(await ada.page.content()).not.toContain('opensesame');
  });

  test('things, exits, doors and entrances answer a click', async () => {
    const ada = await guest(await startInn(), 'Ada');
    await ada.page.getByText('A lamp stands here.').click();
    await ada.sees('It is dented.');
    await ada.page.getByRole('grid').waitFor();
    await button(ada, 'north').click();
    await ada.sees('The Yard');
    expect(await ada.page.getByRole('grid').count()).toBe(0);
    await button(ada, 'south').click();
    await button(ada, 'open down').click();
    await ada.sees('You open the trapdoor');
    await button(ada, 'down').click();
    await ada.sees('The Cellar');
    await button(ada, 'up').click();
    await button(ada, 'enter barrel').click();
    await ada.sees('The Cellar');
    expect(await focused(ada)).toBe('command');
  });

  test('one player moves by click and the other by keyboard', async () => {
    const server = await startInn();
    const [ada, bob] = await Promise.all([guest(server, 'Ada'), guest(server, 'Bob', PHONE)]);
    await ada.type('sit black');
    await bob.type('sit white');
    await ada.clickSquare('11');
    await eventually(() => labelOf(ada, '15')).toBe('square 15, empty, you can move here');
    expect(await ada.accessibilityViolations()).toEqual([]);
    await ada.clickSquare('15');
    await bob.sees('11-15');
    await eventually(() => labelOf(bob, '15')).toBe('square 15, black man, last move');

    expect(await bob.page.locator('[role="grid"] [tabindex="0"]').count()).toBe(1);
    await bob.page.locator('[data-square="23"]').focus();
    await press(bob, 'Enter');
    await eventually(() => labelOf(bob, '23')).toMatch(/picked/);
    await press(bob, 'Escape');
    await eventually(() => labelOf(bob, '23')).toMatch(/can be played/);
    await press(bob, 'ArrowRight', 'ArrowRight', 'Space', 'ArrowUp', 'ArrowLeft', 'Enter');
    await ada.sees('22-18');
    await eventually(() => labelOf(bob, '18')).toMatch(/white man/);
    expect(await focused(bob)).toBe('18');
    expect(await bob.accessibilityViolations()).toEqual([]);
    expect(await bob.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect([...ada.faults, ...bob.faults]).toEqual([]);
  });

  test('what a player says stays text', async () => {
    const ada = await guest(await startInn(), 'Ada');
    const words = '<img src=x onerror=alert(1)><b>&amp;</b> <red>{Actor}';
    await ada.type(`say ${words}`);
    await ada.sees(words);
    expect(await ada.page.locator('[role="log"] :is(img, b, [data-topic="speech"] [data-colour])').count()).toBe(0);
  });

  test('the character comes back after a refresh, and after the server is killed', async () => {
    const server = await startInn();
    const ada = await guest(server, 'Ada');
    await ada.type('north');
    await ada.sees('The Yard');
    await ada.page.reload();
    await ada.sees('The Yard');

    await server.kill();
    await ada.page.getByText('Reconnecting').waitFor();
    await ada.page.locator('#command').fill('south');
    await press(ada, 'Enter');
    const args = ['--web-port', String(server.webPort)];
    await startServer({ paths: [server.file], dataFolder: server.dataFolder, args });
    await ada.sees('The Yard');
    expect(await ada.page.locator('#command').inputValue()).toBe('south');
    await press(ada, 'Enter');
    await ada.sees('The Taproom');
  });
});

/** The page as the server serves it, on a socket that the test answers. */
async function scriptedPage(options) {
  const player = await openPage((await startInn()).webPort, options);
  const sockets = [];
  const received = [];
  const tell = (events, version = WEB_PROTOCOL_VERSION) => sockets.at(-1).send(JSON.stringify({ version, events }));
  await player.page.routeWebSocket(/\/ws$/, (socket) => {
    sockets.push(socket);
    socket.onMessage((message) => received.push(JSON.parse(message)));
  });
  await player.page.clock.install();
  await player.page.reload();
  await vi.waitUntil(() => received.length > 0, 20_000);
  tell([
    { type: 'loggedIn', name: 'Ada', token: 'key' },
    { type: 'prompt', prompt: { text: '> ' } },
  ]);
  return {
    ...player,
    sockets,
    received,
    tell,
    lines: () => received.flatMap(({ text }) => text ?? []),
    show: (...views) => tell(views.map((view) => ({ type: 'view', view: { topic: 'test', ...view } }))),
  };
}

const sentence = (text) => ({ kind: 'sentence', text });

function room(...refs) {
  const objects = refs.map((ref) => ({ ref, name: 'a board' }));
  return { kind: 'room', id: 'a:b', name: 'Hall', description: '', exits: [], entrances: [], characters: [], objects };
}

function board(ref, moves = []) {
  const piece = { name: 'white pawn', letter: 'P', shade: 'light', shape: 'glyph', glyph: '♟' };
  const cells = ['a2', 'b2', 'c2', 'a1', 'b1', 'c1'].map((name) => ({ name, ...(name === 'a1' && { piece }) }));
  const grid = { columnLabels: ['a', 'b', 'c'], rowLabels: ['2', '1'], cells, lastMove: [], moves };
  const words = { game: 'tiny', title: 'Tiny', status: 'Your turn.', spoken: ['White pawn: a1.'], seats: [] };
  return { kind: 'board', ref, ...grid, ...words, actions: [{ label: 'Resign', command: `resign ${ref}` }] };
}

describeWithBrowser('the page, with a scripted socket', () => {
  test('boards are told apart, offer moves that share a path, and leave with their objects', async () => {
    const ada = await scriptedPage();
    const move = (label, ...path) => ({ label, path, command: `move ${label}` });
    const titles = () => ada.page.locator('[data-board] h2').allInnerTexts();
    const moves = [move('queen', 3, 0), move('rook', 3, 0), move('round', 3, 1, 5, 3)];
    ada.show(room('#1', '#2'), board('#1', moves), { ...board('#2'), aside: true });
    await eventually(titles).toEqual(['Tiny (1)', 'Tiny (2)']);
    expect(await ada.page.getByRole('log').getByText('White pawn: a1.').count()).toBe(1);

    for (const square of ['a1', 'a2']) await ada.clickSquare(square);
    await button(ada, 'rook').click();
    for (const square of ['a1', 'b2', 'c1', 'a1']) await ada.clickSquare(square);
    await button(ada, 'Resign').last().click();
    await eventually(ada.lines).toEqual(['move rook', 'move round', 'resign #2']);
    expect(await ada.accessibilityViolations()).toEqual([]);

    ada.show({ ...room('#2'), aside: true });
    await eventually(titles).toEqual(['Tiny']);
  });

  test('old prose is wrapped afresh, and art keeps its shape on a phone', async () => {
    const ada = await scriptedPage(PHONE);
    const prose = ['This paragraph was wrapped by hand, long ago, for a terminal that had', 'eighty columns.'];
    const verse = 'A short line\nof verse';
    const art = `+${'-'.repeat(76)}+\n|${' '.repeat(76)}|\n+${'-'.repeat(76)}+`;
    ada.show(
      { kind: 'page', title: 'Old', text: [prose.join('\n'), verse, art].join('\n\n') },
      { kind: 'page', text: `${' '.repeat(20)}Centred\n${' '.repeat(18)}by its maker` },
      { kind: 'list', title: 'You carry:', items: ['a lamp'] },
      { kind: 'table', title: 'Prices', columns: ['Item', 'Price'], rows: [['Lamp', '4']] },
      sentence([{ text: 'Try ' }, { text: 'help doors', role: 'command' }]),
    );
    expect(await ada.sees('Old')).toContain([prose.join(' '), verse, art].join('\n\n'));
    expect(await ada.sees('Centred')).toBe('  Centred\nby its maker');
    const rows = (pre) => Math.round(pre.clientHeight / parseFloat(getComputedStyle(pre).lineHeight));
    expect(await ada.page.locator('pre.art').evaluate(rows)).toBe(3);
    await ada.page.getByText('help doors').click();
    expect(await ada.page.locator('#command').inputValue()).toBe('help doors');
    expect(await ada.accessibilityViolations()).toEqual([]);
  });

  test('the text is bounded, and follows its end unless the reader has scrolled up', async () => {
    const ada = await scriptedPage();
    const log = ada.page.getByRole('log');
    const belowView = () => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
    ada.show(...Array.from({ length: 1200 }, (_, index) => sentence(`Line ${index + 1}.`)));
    await ada.sees('Line 1200.');
    expect(await ada.page.locator('[data-entry]').count()).toBe(1000);
    expect(await belowView()).toBeLessThan(2);

    await log.evaluate((box) => box.scrollBy(0, -500));
    await button(ada, 'Go to the latest').waitFor();
    ada.show(sentence('One more.'));
    await ada.sees('One more.');
    expect(await belowView()).toBeGreaterThan(450);
    await button(ada, 'Go to the latest').click();
    expect(await belowView()).toBeLessThan(2);
  });

  test('it asks for a login when its token is refused, and stays away after a goodbye', async () => {
    const ada = await scriptedPage();
    ada.tell([{ type: 'prompt', prompt: { text: 'Password: ', secret: true } }]);
    await ada.page.getByLabel('Secret answer').fill('half a passw');
    await ada.sockets[0].close();
    await eventually(() => ada.received.at(-1).token).toBe('key');
    ada.tell([{ type: 'prompt', prompt: { text: 'Name? ' } }]);
    await button(ada, 'Log in').waitFor();
    expect(await ada.page.locator('#command').inputValue()).toBe('');

    ada.tell([{ type: 'goodbye' }]);
    await button(ada, 'Connect again').waitFor();
    await ada.page.clock.runFor(60_000);
    expect(ada.sockets).toHaveLength(2);
    await button(ada, 'Connect again').click();
    await eventually(() => ada.received.at(-1)).toEqual({ type: 'hello', version: WEB_PROTOCOL_VERSION });
    ada.tell([], WEB_PROTOCOL_VERSION + 1);
    await button(ada, 'Reload the page').waitFor();
  });
});
