import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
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
  - { id: yard, name: The Yard, exits: { south: taproom, east: stable } }
  - { id: stable, name: The Stable, exits: { west: yard } }
  - { id: cellar, name: The Cellar, exits: { up: taproom } }
objects:
  - { id: lamp, name: a brass lamp, roomLine: A lamp stands here., description: It is dented. }
`;
const PHONE = { viewport: { width: 360, height: 700 }, colorScheme: 'dark' };

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const labelOf = ({ page }, square) => page.locator(`[data-square="${square}"]`).getAttribute('aria-label');
const focused = ({ page }) => page.evaluate(() => document.activeElement.dataset.square ?? document.activeElement.id);

async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const tidying = [];
let server;

/** The one server of this file. Each test has players of its own in it. */
async function startInn() {
  const atEnd = (tidy) => tidying.unshift(tidy);
  const file = join(temporaryFolder(atEnd), 'inn.yaml');
  writeFileSync(file, AREA);
  server = { ...(await startServer({ paths: [file], atEnd })), file };
}

async function stopInn() {
  for (const tidy of tidying) await tidy();
}

async function guest(name, options) {
  const player = await openPage(server.webPort, options);
  await player.type(`guest ${name}`);
  await player.sees('The Taproom');
  return player;
}

/** Only contrast depends on the theme, so axe's other rules run once. */
async function violationsInEveryTheme(player) {
  const wear = (theme) => player.page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
  await wear('light');
  const found = await player.accessibilityViolations();
  await wear('dark');
  found.push(...(await player.accessibilityViolations('color-contrast')));
  await wear('contrast');
  return [...found, ...(await player.accessibilityViolations('color-contrast', 'color-contrast-enhanced'))];
}

/** The page as the server serves it, on a socket that the test answers. */
async function scriptedPage(options) {
  const sockets = [];
  const received = [];
  const tell = (events, version = WEB_PROTOCOL_VERSION) => sockets.at(-1).send(JSON.stringify({ version, events }));
  async function prepare(page) {
    await page.routeWebSocket(/\/ws$/, (socket) => {
      sockets.push(socket);
      socket.onMessage((message) => {
        received.push(JSON.parse(message));
        if (received.length === 1) tell([{ type: 'prompt', prompt: { text: 'Name? ' } }]);
      });
    });
    await options?.prepare?.(page);
  }
  const player = await openPage(server.webPort, { ...options, prepare });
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

describeWithBrowser('the page', () => {
  beforeAll(startInn);
  afterAll(stopInn);

  test('the first load is small, and the form makes a character and logs in again after a goodbye', async () => {
    const fetched = [];
    const prepare = (page) => page.on('request', (request) => fetched.push(new URL(request.url())));
    const ada = await openPage(server.webPort, { prepare });
    const files = fetched
      .map(({ pathname }) => (pathname === '/' ? '/index.html' : pathname))
      .filter((path) => !path.endsWith('.woff2'));
    const compressed = (path) =>
      gzipSync(readFileSync(new URL(`../../dist/clients/web${path}`, import.meta.url))).length;
    expect(files.join()).toMatch(/index.*\.js/);
    expect(files.join()).not.toMatch(/games|arcade/);
    expect(files.reduce((sum, path) => sum + compressed(path), 0)).toBeLessThan(150_000);

    async function submit(name, password, way) {
      await ada.page.getByLabel('Name').fill(name);
      await ada.page.getByLabel('Password').fill(password);
      await button(ada, way).click();
    }
    await submit('Ada King', 'tea and toast', 'Create');
    await eventually(() => ada.page.getByRole('alert').innerText()).toMatch(/one word/);
    await button(ada, 'Display').click();
    expect(await violationsInEveryTheme(ada)).toEqual([]);
    await press(ada, 'Escape');
    await submit('Ada', 'tea and toast', 'Create');
    await ada.sees('The Taproom');
    expect(await focused(ada)).toBe('command');
    await ada.page.getByRole('grid').waitFor();
    expect(fetched.join()).toMatch(/games.*\.js/);
    expect(new Set(fetched.map(({ port }) => Number(port)))).toEqual(new Set([server.webPort]));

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
    const cleo = await openPage(server.webPort);
    const input = cleo.page.locator('#command');
    await cleo.type('conect Cleo opensesame');
    await cleo.type('connect Cleo opensesame');
    await cleo.type('Cleo');
    await cleo.type('yes');
    await cleo.page.getByText('Choose a password:').waitFor();
    expect(await input.getAttribute('type')).toBe('password');
    await cleo.type('opensesame');
    await cleo.page.getByText('password again').waitFor();
    await cleo.type('opensesame');
    await cleo.sees('The Taproom');
    await cleo.page.getByLabel('Command').waitFor();
    await cleo.type('REGISTER opensesame');
    await cleo.type('look at the lamp');

    await input.fill('half a thou');
    const recalled = [];
    for (const key of [...Array(4).fill('ArrowUp'), ...Array(3).fill('ArrowDown')]) {
      await press(cleo, key);
      recalled.push(await input.inputValue());
    }
    expect(recalled).toEqual(['look at the lamp', 'yes', 'Cleo', 'Cleo', 'yes', 'look at the lamp', 'half a thou']);
    expect(await cleo.page.content()).not.toContain('opensesame');
  });

  test('names and exits offer their actions, the map walks, and what a player says stays text', async () => {
    const dot = await guest('Dot');
    const { page } = dot;
    const log = page.getByRole('log');
    const choose = (name) => page.getByRole('menuitem', { name }).first().click();
    await log.getByText('A lamp stands here.').click();
    await choose(/^(Get|Take)/);
    await dot.sees(/You .* brass lamp/);
    expect(await focused(dot)).toBe('command');

    const carried = page.locator('[data-pane="Items"]').getByRole('button', { name: 'A brass lamp' });
    await carried.press('Enter');
    await press(dot, 'ArrowDown', 'Escape', 'Enter', 'End', 'Home', 'Enter');
    await dot.sees('It is dented.');
    expect(await carried.evaluate((element) => element === document.activeElement)).toBe(true);

    await log.getByText('north', { exact: true }).click();
    await choose(/^Go/);
    await dot.sees('The Yard');
    expect(await page.getByRole('grid').count()).toBe(0);
    await log.getByText('north', { exact: true }).first().click();
    expect(await page.getByRole('menuitem').allInnerTexts()).toEqual(['You have left that place']);
    await button(dot, 'east').click();
    await dot.sees('The Stable');
    await page.locator('[data-room="The Taproom"]').click();
    await dot.sees('The Taproom');

    await button(dot, 'open down').click();
    await button(dot, 'down').click();
    await dot.sees('The Cellar');
    await button(dot, 'up').click();
    await dot.type('close down');
    await dot.sees('You close');
    await page.getByLabel('Walk to').selectOption({ label: 'The Cellar (1 step)' });
    await button(dot, 'Walk').press('Enter');
    await dot.sees('The Cellar');
    await button(dot, 'up').click();
    await button(dot, 'enter barrel').click();
    await dot.sees('The Cellar');

    const words = '<img src=x onerror=alert(1)><b>&amp;</b> <red>{Actor}';
    await dot.type(`say ${words}`);
    await dot.sees(words);
    expect(await page.getByRole('tabpanel').innerText()).toContain(words);
    expect(
      await page
        .locator(':is([role="log"], [role="tabpanel"]) :is(img, b), [data-topic="speech"] [data-colour]')
        .count(),
    ).toBe(0);
    expect(dot.faults).toEqual([]);
  });

  test('one player moves by click and the other by keyboard', async () => {
    const [eve, bob] = await Promise.all([guest('Eve'), guest('Bob', PHONE)]);
    await eve.type('sit black');
    await bob.type('sit white');
    await eve.clickSquare('11');
    await eventually(() => labelOf(eve, '15')).toBe('square 15, empty, you can move here');
    await eve.clickSquare('15');
    await bob.sees('11-15');
    await eventually(() => labelOf(bob, '15')).toBe('square 15, black man, last move');

    expect(await bob.page.locator('[role="grid"] [tabindex="0"]').count()).toBe(1);
    await bob.page.locator('[data-square="23"]').focus();
    await press(bob, 'Enter');
    await eventually(() => labelOf(bob, '23')).toMatch(/picked/);
    await press(bob, 'Escape');
    await eventually(() => labelOf(bob, '23')).toMatch(/can be played/);
    await press(bob, 'ArrowRight', 'ArrowRight', 'Space', 'ArrowUp', 'ArrowLeft', 'Enter');
    await eve.sees('22-18');
    await eventually(() => labelOf(bob, '18')).toMatch(/white man/);
    expect(await focused(bob)).toBe('18');
    expect(await bob.accessibilityViolations()).toEqual([]);
    expect(await bob.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect([...eve.faults, ...bob.faults]).toEqual([]);
  });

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
    await eventually(belowView).toBeLessThan(2);

    await log.evaluate((box) => box.scrollBy(0, -500));
    await button(ada, 'Go to the latest').waitFor();
    ada.show(sentence('One more.'));
    await ada.sees('One more.');
    expect(await belowView()).toBeGreaterThan(450);
    await button(ada, 'Go to the latest').click();
    await eventually(belowView).toBeLessThan(2);
  });

  test('it asks for a login when its token is refused, and stays away after a goodbye', async () => {
    const ada = await scriptedPage({ prepare: (page) => page.clock.install() });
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
    await eventually(() => ada.sockets.length === 3 && ada.received.filter(({ type }) => type === 'hello').length).toBe(
      3,
    );
    expect(ada.received.at(-1).token).toBeUndefined();
    ada.tell([], WEB_PROTOCOL_VERSION + 1);
    await button(ada, 'Reload the page').waitFor();
  });

  test('panels keep up without taking the focus, in every theme and on a phone', async () => {
    const ada = await scriptedPage({ prepare: (page) => page.clock.install() });
    const { page } = ada;
    const panels = (...all) => ada.tell(all.map((panel) => ({ type: 'panel', panel })));
    const thing = (ref, name) => ({ ref, name, offers: [{ label: 'Look', command: `look ${ref}` }] });
    const rooms = [1, 2, 3].map((num) => ({
      num,
      name: `Room ${num}`,
      environment: 'field',
      x: num,
      y: 0,
      z: 0,
      exits: { west: num - 1, east: num + 1 },
    }));
    const said = (channel, talker) => ({ ...sentence(`${talker} on ${channel}`), chat: { channel, talker } });
    panels(
      { kind: 'vitals', gauges: [{ key: 'hp', label: 'health', value: 7, max: 20 }] },
      {
        kind: 'status',
        name: 'Ada',
        facts: [{ key: 'level', label: 'level', value: 2 }],
        enemy: { name: 'a rat', percent: 40 },
      },
      { kind: 'items', carried: [thing('#4', 'a pie')], worn: [{ ...thing('#5', 'a cap'), slot: 'head' }] },
      {
        kind: 'here',
        characters: [{ ...thing('#6', '<u>Bo</u>'), player: true }],
        objects: [],
        exits: [{ direction: 'east', offers: [] }],
      },
      { kind: 'explored', area: 'Moor', rooms },
      { kind: 'location', area: 'Moor', room: rooms[0] },
    );
    ada.show(room('#1'), board('#1'), said('say', 'Bo'), said('tell', 'Bo'), said('tell', 'Ada'), said('chat', 'Bo'));
    await page.getByRole('grid').waitFor();
    expect(await page.getByRole('meter', { name: 'Health' }).getAttribute('aria-valuetext')).toBe('7 of 20');
    expect(await page.locator('[data-pane="Items"]').innerText()).toMatch(/A pie.*Equipment.*A cap\s+head/is);
    const tabs = () => page.getByRole('tab').allTextContents();
    await eventually(tabs).toEqual(['Say', 'Tell 1 unread', 'Chat 1 unread']);
    expect(await focused(ada)).toBe('command');
    await page.getByRole('tab', { name: 'Say' }).press('ArrowRight');
    await eventually(tabs).toEqual(['Say', 'Tell', 'Chat 1 unread']);

    await page.locator('[data-room="Room 3"]').click();
    await eventually(ada.lines).toEqual(['east']);
    await page.clock.fastForward(3000);
    await page.getByText('You could not go east.').waitFor();
    expect(ada.lines()).toEqual(['east']);
    await page.getByRole('button', { name: '<u>Bo</u>' }).click();
    expect(await violationsInEveryTheme(ada)).toEqual([]);
    await press(ada, 'Escape');

    await page.setViewportSize(PHONE.viewport);
    ada.show(said('tell', 'Bo'));
    await button(ada, 'Chat 2 unread').click();
    await button(ada, 'Chat 1 unread').waitFor();
    await button(ada, 'Display').click();
    await page.getByLabel('High contrast').check();
    await page.getByLabel('Text size').selectOption('175');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.reload();
    const looks = () =>
      page.evaluate(
        () => `${getComputedStyle(document.body).backgroundColor} ${getComputedStyle(document.body).fontSize}`,
      );
    await eventually(looks).toBe('rgb(0, 0, 0) 28px');
  });

  // Last, because it ends the shared server.
  test('the character comes back after a refresh, and after the server is killed', async () => {
    const ada = await guest('Flo');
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
