import { expect, onTestFinished, test, vi } from 'vitest';
import { hosted } from '../support/hosted.ts';

const [OLD, NEW] = ['old password', 'new; password'];
const WEB = { client: 'web' };
const HOUR = 60 * 60 * 1000;

async function withAda() {
  const h = await hosted();
  const change = (change) => h.request({ kind: 'account', change: { name: 'Ada', ...change } });
  const askDesk = async (request) => (await h.request({ kind: 'admin', request })).admin;
  await change({ action: 'create', password: OLD, role: 'admin' });
  const page = await h.after(`connect Ada ${OLD}`, WEB);
  const { token } = page.login();
  const desk = await askDesk({ ask: 'login', name: 'Ada', password: OLD, address: '::1' });
  const opensGame = async (token) => (await h.open({ ...WEB, token })).login() !== undefined;
  const opensDesk = async (token) => (await askDesk({ ask: 'session', least: 'builder', token })).status === 200;
  const stillOpen = async () => [await opensGame(token), await opensDesk(desk.token)];
  return { ...h, page, change, stillOpen, opensGame, opensDesk, tokens: [token, desk.token] };
}

test('tokens are stored hashed, open only their own door, and expire', async () => {
  const { commits, tokens, stillOpen, opensGame, opensDesk, accounts } = await withAda();
  const hashes = accounts.find('Ada').tokens.map(({ hash }) => hash);
  for (const hash of hashes) expect(JSON.stringify(commits)).toContain(hash);
  for (const token of tokens) expect(JSON.stringify(commits)).not.toContain(token.slice('ada.'.length));
  expect([await opensDesk(tokens[0]), await opensGame(tokens[1]), await opensGame(`ada.${hashes[0]}`)]).not.toContain(
    true,
  );

  const start = Date.now();
  onTestFinished(() => void vi.useRealTimers());
  const open = [];
  for (const hours of [11, 12, 7 * 24]) {
    vi.setSystemTime(start + hours * HOUR);
    open.push(await stillOpen());
  }
  expect(open).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
});

test('"password" asks in secret, ends every token, and neither stores nor shows what was typed', async () => {
  const { after, stillOpen, sent, commits } = await withAda();
  const ada = await after(`connect Ada ${OLD}`);
  await ada.asks(`password ${OLD} ${NEW}`);
  expect(await ada.asks('not this one')).toContain('wrong, so nothing was changed');
  await ada.asks('password');
  expect(await ada.asks('')).toBe('Your password is unchanged.');
  const replies = [];
  for (const line of ['password', OLD, 'short', NEW, OLD, NEW]) {
    replies.push(await ada.asks(line));
    expect(ada.prompt().secret).toBe(true);
  }
  expect(replies.join()).toMatch(/at least 8.*not the same/);
  expect(await ada.asks(NEW)).toBe('Your password is changed.');
  expect([ada.prompt().secret, ada.isDismissed(), ...(await stillOpen())]).toEqual([undefined, false, false, false]);
  expect((await after(`connect Ada ${OLD}`)).reply).toContain('wrong');
  expect((await after(`connect Ada ${NEW}`)).reply).toContain('Exits');
  expect(JSON.stringify([sent, commits])).not.toMatch(new RegExp(`${OLD}|${NEW}`));
});

test.each(['in the game', 'by the owner'])(
  "a change %s ends the browser's link, so its key resumes nothing",
  async (how) => {
    const { page, change, stillOpen, world } = await withAda();
    if (how === 'by the owner') await change({ action: 'password', password: NEW });
    else for (const line of ['password', OLD, NEW, NEW]) await page.asks(line);
    expect([page.isDismissed(), world.entities.online.size, ...(await stillOpen())]).toEqual([true, 0, false, false]);
  },
);

test("the owner's change of a password puts out whoever is connected by telnet, and a refused one does not", async () => {
  const { after, change, world } = await withAda();
  const thief = await after(`connect Ada ${OLD}`);
  await change({ action: 'password', password: 'short' });
  expect(thief.isDismissed()).toBe(false);
  await change({ action: 'password', password: NEW });
  expect([thief.isDismissed(), world.entities.online.size]).toEqual([true, 0]);
});

test("registering replaces a guest's tokens, and nobody can be forced to the question", async () => {
  const { after, page, opensGame } = await withAda();
  const guest = await after('guest Cyd', WEB);
  const { token } = guest.login();
  expect(await guest.asks('password')).toContain('A guest has no password yet');
  await guest.asks(`register ${NEW}`);
  await page.asks('force Cyd password');
  expect(await guest.asks('look')).toContain('Exits');
  expect([await opensGame(token), await opensGame(guest.login().token)]).toEqual([false, true]);
});
