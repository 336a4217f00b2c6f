import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectBot } from '../support/bot.ts';
import { describeWithBrowser, openPage } from '../support/browser.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';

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
const PASSWORD = 'tea and toast';
const MARKUP = 'Den <img src=x> & "co"';

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const tidying = [];
let server;
let folder;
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
  beforeAll(async () => {
    const atEnd = (tidy) => tidying.unshift(tidy);
    folder = temporaryFolder(atEnd);
    writeFileSync(join(folder, 'inn.yaml'), INN);
    writeFileSync(join(folder, 'crypt.are'), CRYPT);
    server = await startServer({ paths: [folder], atEnd });
  });
  afterAll(async () => {
    for (const tidy of tidying) await tidy();
  });

  async function createAccount(name, role) {
    const args = ['account', 'create', name, '--role', role, '--data', server.dataFolder];
    expect(await runCli(args, { input: `${PASSWORD}\n` })).toMatchObject({ code: 0 });
  }

  test('an admin watches players, builds on the map, edits the source, undoes, converts and reads the log', async () => {
    await createAccount('Ada', 'admin');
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

    await ada.follow('Audit log');
    await page.getByRole('row', { name: /Ada undo inn: done/ }).waitFor();
    await ada.press('Log out');
    await page.reload();
    await page.getByLabel('Password').waitFor();
    expect(ada.faults).toEqual([]);
  });

  test('a builder who has never played, on a phone, only reads the areas of others, and makes and publishes one', async () => {
    await createAccount('Cyd', 'builder');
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
