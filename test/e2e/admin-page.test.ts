import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';
import { buildSchema } from '../../server/gateway/web/admin/build-schema.ts';
import { isFromOwnPage } from '../../server/gateway/web/admin/own-page.ts';
import { ADMIN_ROUTES } from '../../server/gateway/web/admin/routes.ts';
import { connectBot } from '../support/bot.ts';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { startServer, temporaryFolder, type RunningServer } from '../support/server.ts';
import { connectTelnet } from '../support/telnet-client.ts';

const INN = `# Keep this comment.
name: The Inn
startsWorld: true
rooms:
  - id: taproom
    name: The Taproom
    description: Low beams and a <red>fire</red>.
    exits: { north: yard }
  - id: yard
    name: The Yard
    description: Cobbles.
    exits: { south: taproom }
`;
const CRYPT = `#AREA
crypt.are~
The Crypt~
{ 1 5} Ada The Crypt~
100 199

#ROOMS
#100
The Vault~
It is cold.
~
0 0 0
S
#0

#$
`;
const PASSWORD = 'correct horse';
const MARKUP = 'Den <img src=x> & "co"';
const LOGINS_A_MINUTE = 25;
const tidying = [];
const cookies = { nobody: '', player: '', builder: '', admin: '' };
let server: RunningServer;
let folder: string;

function call(route: string, cookie = '', body: unknown = {}, headers = {}): Promise<any> {
  const [method, path] = route.split(' ');
  return new Promise((resolve, reject) => {
    const all = { cookie, 'content-type': 'application/json', ...headers };
    request({ host: '127.0.0.1', port: server.webPort, method, path, headers: all }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const isJson = response.headers['content-type'] === 'application/json';
      resolve({ status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(text) : text });
    })
      .on('error', reject)
      .end(method === 'GET' ? undefined : typeof body === 'string' ? body : JSON.stringify(body));
  });
}

const logIn = (name, secret = PASSWORD, headers = {}) =>
  call('POST /admin/api/login', '', { name, password: secret }, headers);
const cookieOf = async (name) => (await logIn(name)).headers['set-cookie']?.[0].split(';')[0] ?? '';
const statusOf = async (cookie) => (await call('GET /admin/api/session', cookie)).status;
const change = (change) => askServer(server.dataFolder, { kind: 'account', change });
const build = (cookie, body, headers = {}) => call('POST /admin/api/build', cookie, body, headers);

beforeAll(async () => {
  const atEnd = (tidy) => void tidying.unshift(tidy);
  folder = temporaryFolder(atEnd);
  writeFileSync(
    join(folder, 'hut.yaml'),
    'name: The Hut\nrooms:\n  - id: porch\n    name: The Porch\n    description: Bare boards.\n',
  );
  writeFileSync(join(folder, 'inn.yaml'), INN);
  writeFileSync(join(folder, 'crypt.are'), CRYPT);
  const args = ['--set', 'web.url=https://mud.example.org', '--set', `limits.loginsPerMinute=${LOGINS_A_MINUTE}`];
  server = await startServer({ paths: [folder], args, atEnd });
  for (const [name, role] of Object.entries({ Pat: 'player', Bea: 'builder', Ada: 'admin' })) {
    await change({ action: 'create', name, password: PASSWORD, role });
    cookies[role] = await cookieOf(name);
  }
}, 60_000);

afterAll(async () => {
  for (const tidy of tidying) await tidy();
});

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const fileText = (name) => readFileSync(join(folder, name), 'utf8');

async function openAdmin(name, options) {
  const browser = await openPage(server.webPort, { path: '/admin', ...options });
  const { page } = browser;
  page.on('dialog', (dialog) => dialog.accept());
  const admin = {
    ...browser,
    press: (label) => page.getByRole('button', { name: label, exact: true }).click(),
    follow: (label) => page.getByRole('link', { name: label, exact: true }).click(),
    fill: (label, text) => page.getByLabel(label, { exact: true }).fill(text),
    shows: (text) => page.getByText(text).first().waitFor(),
    says: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
    async logIn(password = PASSWORD) {
      await admin.fill('Name', name);
      await admin.fill('Password', password);
      await page.keyboard.press('Enter');
    },
    async expectSound() {
      expect(await browser.accessibilityViolations()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      expect(browser.faults).toEqual([]);
    },
  };
  return admin;
}

describeWithBrowser('the admin page', () => {
  test('an admin watches players, builds on the map, edits the source, undoes, converts and reads the log', async () => {
    const bo = await connectBot(server.webPort);
    await bo.logIn('Bobo');
    const ada = await openAdmin('Ada');
    const { page } = ada;
    await ada.logIn('not the password');
    await ada.shows('That name or password is wrong.');
    await ada.logIn();
    await page.getByRole('img', { name: /pulses/ }).waitFor();
    await ada.expectSound();

    await ada.follow('inn:taproom');
    const room = (name) => page.locator('.room', { hasText: name });
    await room('The Taproom').getByText('Bobo').waitFor();
    await bo.ask('north');
    await room('The Yard').getByText('Bobo').waitFor();
    const description = page.getByLabel('Description');
    expect(await description.inputValue()).toBe('Low beams and a <red>fire</red>.');

    await description.fill('Half a thought');
    await room('The Taproom').press('ArrowUp');
    await eventually(() => description.inputValue()).toBe('Cobbles.');
    await page.keyboard.press('ArrowDown');
    await eventually(() => description.inputValue()).toBe('Half a thought');
    await ada.press('Discard');
    await room('The Yard').click();
    await eventually(() => description.inputValue()).toBe('Cobbles.');
    await description.fill('Wet cobbles.');
    await ada.press('Save room');
    await eventually(() => fileText('inn.yaml')).toBe(INN.replace('Cobbles.', 'Wet cobbles.'));
    await page.locator('[data-state="done"]').waitFor();
    await ada.press('Build to the east');
    await page.keyboard.insertText(MARKUP);
    await page.keyboard.press('Enter');
    await room(MARKUP).waitFor();
    expect(await page.locator('main img').count()).toBe(0);
    await bo.ask('east');
    await room(MARKUP).getByText('Bobo').waitFor();
    await ada.expectSound();

    await ada.follow('History');
    await page.locator('ins', { hasText: MARKUP }).waitFor();
    await ada.press('Undo the last change');
    await page.locator('del', { hasText: MARKUP }).waitFor();
    const undone = fileText('inn.yaml');
    expect(undone).toBe(INN.replace('Cobbles.', 'Wet cobbles.'));

    await ada.follow('Source');
    const editor = page.getByRole('textbox', { name: 'Source of The Inn' });
    const replaceText = async (text) => {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.press('Backspace');
      await page.keyboard.insertText(text);
    };
    await replaceText(undone.replace('north: yard', 'north: yerd'));
    await ada.press('Save');
    await ada.says('yerd');
    await eventually(async () => (await page.locator('.cm-lintRange-error').allTextContents()).join('')).toBe(
      'exits: { north: yerd }',
    );
    expect(fileText('inn.yaml')).toBe(undone);
    await ada.expectSound();

    // Neither the end of the session nor a change on disk costs any text.
    await page.context().clearCookies();
    await ada.shows('Your session has ended');
    await ada.logIn();
    await eventually(() => editor.innerText()).toContain('north: yerd');
    await replaceText(undone.replace('Wet', 'Dry'));
    appendFileSync(join(folder, 'inn.yaml'), '# From another editor.\n');
    await ada.press('Save');
    await ada.press('Open the newer file');
    expect(await page.getByLabel('Your earlier text').inputValue()).toContain('Dry cobbles.');
    await eventually(() => editor.innerText()).toContain('From another editor');
    const mended = fileText('inn.yaml').replace('Wet', 'Dry');
    await replaceText(mended);
    await ada.press('Preview');
    await ada.says('yard');
    expect(fileText('inn.yaml')).toContain('Wet cobbles.');
    await editor.press('ControlOrMeta+s');
    await eventually(() => fileText('inn.yaml')).toBe(mended);
    await page.getByText('Not saved yet').waitFor({ state: 'detached' });

    await ada.follow('Areas');
    await ada.follow('The Crypt');
    await ada.press('Convert');
    await page.getByLabel('Room name').waitFor();
    expect(existsSync(join(folder, 'crypt.yaml'))).toBe(true);

    await ada.follow('Builders');
    await ada.fill('Builder’s name', 'Bea');
    await ada.press('Grant this area');
    await ada.shows('Granted to Bea.');

    await ada.follow('Audit log');
    await page.getByRole('row', { name: /Ada undo inn: done/ }).waitFor();
    await ada.press('Log out');
    await page.reload();
    await page.getByLabel('Password').waitFor();
    expect(ada.faults).toEqual([]);
  });

  test('a builder who has never played, on a phone, only reads the areas of others, and makes and publishes one', async () => {
    await change({ action: 'create', name: 'Cyd', password: PASSWORD, role: 'builder' });
    const cyd = await openAdmin('Cyd', { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    const { page } = cyd;
    await cyd.logIn();
    await cyd.follow('Areas');
    expect(await page.getByRole('link', { name: 'Audit log' }).count()).toBe(0);
    await cyd.follow('The Inn');
    await cyd.press('Show as a list');
    await page.getByRole('button', { name: /The Yard Exits: south to The Taproom/ }).press('Enter');
    await eventually(() => page.locator(':focus').innerText()).toBe('The Yard');
    expect(await page.getByLabel('Description').count()).toBe(0);
    await cyd.expectSound();

    await cyd.follow('Areas');
    await cyd.fill('Area name', 'The Old Mill');
    await cyd.press('Create area');
    await page.getByLabel('Room name').waitFor();
    expect(fileText('old-mill.yaml')).toContain('draft: true');
    await cyd.press('Publish');
    await page.getByText('draft', { exact: true }).waitFor({ state: 'detached' });
    expect(fileText('old-mill.yaml')).not.toContain('draft: true');
    expect(cyd.faults).toEqual([]);
  });
});

// These come last, as they end every session and use up the logins.
describe('the routes behind the admin page', () => {
  test('every route answers nobody, a player, a builder and an admin as it should', async () => {
    const statuses = {};
    for (const route of ADMIN_ROUTES.keys()) {
      if (/log(in|out)/.test(route)) continue;
      const answers = await Promise.all(
        Object.values(cookies).map((cookie) => call(route, cookie, { action: 'plan', area: 'hut' })),
      );
      statuses[route] = answers.map(({ status }) => status);
    }
    expect(statuses).toEqual({
      'GET /admin/api/session': [401, 401, 200, 200],
      'GET /admin/api/overview': [401, 401, 200, 200],
      'POST /admin/api/build': [401, 401, 200, 200],
      'GET /admin/api/audit': [401, 401, 403, 200],
    });
    const logins = await Promise.all(['Zed', 'Pat', 'Bea', 'Ada'].map((name) => logIn(name)));
    expect(logins.map(({ status }) => status)).toEqual([401, 403, 200, 200]);
    const fresh = logins.map(({ headers }) => headers['set-cookie']?.[0].split(';')[0]);
    const logouts = await Promise.all(fresh.map((cookie) => call('POST /admin/api/logout', cookie)));
    expect(logouts.map(({ status }) => status)).toEqual([401, 401, 200, 200]);
    expect([await statusOf(fresh[3]), await statusOf(cookies.admin)]).toEqual([401, 200]);
  });

  test('each action is checked against the grant, and each change or refusal of one is logged', async () => {
    const file = join(folder, 'hut.yaml');
    const { text, fingerprint } = (await build(cookies.admin, { action: 'source', area: 'hut' })).body.source;
    const edits = { hut: [{ op: 'setArea', key: 'credits', value: 'Bea' }] };
    const fields = { area: 'hut', builder: 'Bea', text: `${text}# Bea\n`, fingerprint, edits, summary: 'signed' };
    const logged = async () => (await call('GET /admin/api/audit', cookies.admin)).body;
    async function tried(cookie, action, more = {}) {
      const before = (await logged()).length;
      const { ok, lines } = (await build(cookie, { ...fields, action, ...more })).body;
      const entries = (await logged()).slice(0, -before).map((entry) => `${entry.who} ${entry.action} ${entry.detail}`);
      return [ok ? 'ok' : (/not been granted|Only an admin/.exec(lines[0])?.[0] ?? lines[0]), ...entries];
    }

    const outcomes = {};
    for (const action of buildSchema.options.flatMap(({ shape }) => [...shape.action._zod.values]))
      outcomes[action] = await tried(cookies.builder, action, action === 'new' ? { area: 'shed' } : {});
    const refused = (why, action) => [why, expect.stringMatching(`^Bea ${action} hut.*: refused: .*${why}`)];
    expect(outcomes).toEqual({
      ...Object.fromEntries(['areas', 'plan', 'source', 'history', 'diff'].map((action) => [action, ['ok']])),
      ...Object.fromEntries(
        ['edit', 'save', 'undo', 'publish', 'adopt'].map((action) => [action, refused('not been granted', action)]),
      ),
      preview: refused('not been granted', 'preview'),
      grant: refused('Only an admin', 'grant'),
      revoke: refused('Only an admin', 'revoke'),
      reload: ['ok', 'Bea reload hut: done'],
      new: ['ok', 'Bea new shed: done'],
    });
    expect(readFileSync(file, 'utf8')).toBe(text);

    expect(await tried(cookies.admin, 'grant')).toEqual(['ok', 'Ada grant hut, Bea: done']);
    expect(await tried(cookies.builder, 'edit')).toEqual(['ok', 'Bea edit hut: signed: done']);
    expect(await tried(cookies.admin, 'revoke')).toEqual(['ok', 'Ada revoke hut, Bea: done']);
    expect(await tried(cookies.builder, 'undo')).toEqual(refused('not been granted', 'undo'));
    expect(readFileSync(file, 'utf8')).toContain('credits: Bea');
  });

  test('the cookie is out of reach of scripts and other sites, and the page cannot be framed', async () => {
    const { headers } = await logIn('Ada', PASSWORD, { origin: 'https://mud.example.org' });
    expect(headers['set-cookie'][0]).toMatch(/; Max-Age=43200; HttpOnly; SameSite=Strict; Secure$/);
    expect((await call('GET /admin')).headers['content-security-policy']).toContain("frame-ancestors 'none'");
  });

  test('another site is refused even with the cookie', async () => {
    const tried = (headers) =>
      build(cookies.admin, { action: 'history', area: 'hut' }, headers).then(({ status }) => status);
    expect(await tried({ origin: `http://127.0.0.1:${server.webPort}` })).toBe(200);
    expect(await tried({ origin: 'https://mud.example.org', host: 'mud.example.org' })).toBe(200);
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1'])
      expect(await tried({ origin })).toBe(403);
    expect(await tried({ host: 'other.example' })).toBe(403);
    expect(await tried({ 'sec-fetch-site': 'same-site' })).toBe(403);
    expect(await tried({ 'content-type': 'text/plain' })).toBe(415);
    const lan = { host: 'shed.lan:4080', origin: 'http://shed.lan:4080' };
    expect(['0.0.0.0', '127.0.0.1'].map((host) => isFromOwnPage(lan, { host }))).toEqual([true, false]);
  });

  test('a bad request is refused with its reason, and an editor in it counts for nothing', async () => {
    const deep = `{"action":"edit","summary":"","edits":{"hut":[{"op":"setArea","key":"name","value":${'['.repeat(20_000)}${']'.repeat(20_000)}}]}}`;
    expect((await build(cookies.admin, deep)).body.lines[0]).toContain('Nested too deeply');
    expect((await build(cookies.admin, '{')).status).toBe(400);
    expect((await build(cookies.admin, { action: 'undo' })).body.lines[0]).toContain('wrong at area');
    expect((await build(cookies.admin, { action: 'preview', area: 'hut', text: 'a'.repeat(4 << 20) })).status).toBe(
      413,
    );
    const posing = { action: 'grant', area: 'hut', builder: 'Bea', editor: { name: 'Ada', role: 'admin' } };
    expect((await build(cookies.builder, posing)).body).toMatchObject({
      ok: false,
      lines: [expect.stringMatching(/admin/)],
    });
  });

  test('the overview shows players and reloads, and logging in leaves the character alone', async () => {
    const overview = async () => (await call('GET /admin/api/overview', cookies.builder)).body;
    const ada = await connectTelnet(server.telnetPort);
    await ada.until('your name?');
    await ada.ask(`connect Ada ${PASSWORD}`);
    await logIn('Ada');
    const before = await overview();
    expect(before.players).toContainEqual({ name: 'Ada', room: 'inn:taproom' });
    await expect.poll(async () => (await overview()).pulses.length).toBeGreaterThan(0);
    const { source } = (await build(cookies.admin, { action: 'source', area: 'hut' })).body;
    const text = source.text.replace('Bare', 'Swept');
    expect(
      (await build(cookies.admin, { action: 'save', area: 'hut', text, fingerprint: source.fingerprint })).body,
    ).toMatchObject({ ok: true });
    expect((await overview()).edition).not.toBe(before.edition);
    expect(await ada.ask('audit')).toContain('Pat, login');
    ada.close();
  });

  test('a session outlives the world, and the log a torn line', async () => {
    const file = join(server.dataFolder, 'audit.jsonl');
    appendFileSync(file, '{"when":');
    await askServer(server.dataFolder, { kind: 'restartWorld' });
    await logIn('my secret', 'Bea');
    await build(cookies.builder, { action: 'undo', area: 'hut\n\u001b[2J' });
    const { body } = await call('GET /admin/api/audit', cookies.admin);
    expect(body[1]).toMatchObject({ who: 'an unknown name', action: 'login' });
    expect(body[0]).toMatchObject({ who: 'Bea', action: 'undo', detail: expect.stringContaining('refused') });
    expect(readFileSync(file, 'utf8')).not.toMatch(/my secret|correct horse|u001b/);
  }, 30_000);

  test('a session ends for good with the role, or with the password', async () => {
    await change({ action: 'role', name: 'Bea', role: 'player' });
    await change({ action: 'role', name: 'Bea', role: 'builder' });
    await change({ action: 'password', name: 'Ada', password: 'another one' });
    expect([await statusOf(cookies.builder), await statusOf(cookies.admin)]).toEqual([401, 401]);
  });

  test('the page and the game share one allowance of logins', async () => {
    for (let tries = 0; tries < LOGINS_A_MINUTE; tries++) await logIn('Zed');
    expect((await logIn('Bea')).status).toBe(429);
    const bea = await connectTelnet(server.telnetPort);
    await bea.until('your name?');
    expect(await bea.ask(`connect Bea ${PASSWORD}`)).toContain('too many logins');
    bea.close();
  });
});
