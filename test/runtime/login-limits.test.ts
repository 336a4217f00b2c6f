import { expect, test } from 'vitest';
import { hosted } from '../support/hosted.ts';

const [HOME, AFAR, ELSEWHERE] = ['192.0.2.1', '198.51.100.1', '203.0.113.1'];

/** Cyd is a guest, whose code is checked as a password is, only quicker. */
async function withCyd(settings) {
  const h = await hosted({ settings });
  const [rightLine] = /connect Cyd \w+/.exec((await h.after('guest Cyd')).reply);

  /** How many seconds of the world's time the answer took. */
  async function timed(answer) {
    let isAnswered = false;
    void answer.then(() => (isAnswered = true));
    await h.wait(0);
    let waited = 0;
    for (; waited < 60; waited++) {
      if (isAnswered) break;
      await h.wait(1);
    }
    return waited;
  }
  const tries = async (line, address) => timed((await h.open({ address })).asks(line));
  return { ...h, rightLine, timed, tries };
}

test('guesses at an account slow down from any address, and its owner still gets in', async () => {
  const { tries, rightLine, sent } = await withCyd({ 'limits.failedLogins': 2 });
  const waits = [];
  for (let guess = 0; guess < 12; guess++) waits.push(await tries('connect cyd wrong', `198.51.100.${guess}`));
  expect(waits).toEqual([0, 0, 1, 1, 2, 2, 4, 4, 8, 8, 8, 8]);
  sent.length = 0;
  expect(await tries(rightLine, HOME)).toBe(8);
  expect(sent).toContainEqual(expect.objectContaining({ type: 'loggedIn', name: 'Cyd' }));
  expect(JSON.stringify(sent)).toContain('many wrong passwords, so that took 8 seconds');
  expect([await tries(rightLine, HOME), await tries('connect cyd wrong', AFAR)]).toEqual([0, 8]);
});

test('guesses that are sent all at once are slowed too, and all is forgotten in an hour', async () => {
  const { open, wait, tries, sent } = await withCyd({ 'limits.failedLogins': 2 });
  const answered = [];
  const guessers = await Promise.all([1, 2, 3, 4].map(() => open({ address: AFAR })));
  for (const guesser of guessers) void guesser.asks('connect Cyd wrong').then((reply) => answered.push(reply));
  await wait(0);
  expect(answered).toHaveLength(2);
  expect(JSON.stringify(sent), 'nothing is said until the answer').not.toContain('many wrong');
  await wait(3600);
  expect([answered.length, await tries('connect Cyd wrong', AFAR)]).toEqual([4, 0]);
});

test('an address is slowed for any names, at the admin page too, and an IPv6 network is one address', async () => {
  const { tries, timed, request } = await withCyd({ 'limits.failedLoginsPerAddress': 2 });
  const atPage = (address) =>
    timed(request({ kind: 'admin', request: { ask: 'login', name: 'Nemo', password: 'wrong', address } }));
  expect([await tries('connect Ann wrong', '2001:db8::1'), await atPage('2001:db8::2')]).toEqual([0, 0]);
  expect([await tries('connect Bob wrong', '2001:db8::3'), await atPage('2001:db8::4')]).toEqual([1, 1]);
  expect(await tries('connect Bob wrong', ELSEWHERE)).toBe(0);
});

test('logins are counted by address, a minute at a time', async () => {
  const { after, wait } = await hosted({ settings: { 'limits.loginsPerMinute': 1 } });
  await after('guest');
  expect((await after('guest')).reply).toContain('too many logins');
  expect((await after('guest', { address: AFAR })).reply).toContain('Exits');
  await wait(60);
  expect((await after('guest')).reply).toContain('Exits');
});

test('new accounts are counted by address and hour, whether created or registered', async () => {
  const { after, wait } = await hosted({ settings: { 'limits.newAccountsPerHour': 1 } });
  await after('create Ada long enough');
  const guest = await after('guest');
  expect((await after('create Bob long enough')).reply).toContain('Too many characters have been made');
  expect(await guest.asks('register long enough')).toContain('Too many characters have been made');
  await wait(3600);
  expect(await guest.asks('register long enough')).toContain('yours to keep');
});

test('while the queue of hashes is full, players and guests are answered and further passwords are put off', async () => {
  const { open, after } = await hosted({ settings: { 'limits.passwordQueue': 2 } });
  const player = await after('guest');
  const [guest, ...storm] = await Promise.all([0, 1, 2, 3].map(() => open()));
  const answers = [];
  const asked = ['Ann', 'Bob', 'Cyd'].map((name, index) => storm[index].asks(`create ${name} long enough`));
  asked.push(guest.asks('guest Dee'), player.asks('say Hello.'));
  await Promise.all(asked.map((answer, index) => answer.then(() => answers.push(index))));
  expect(answers.slice(-2)).toEqual([0, 1]);
  expect(await asked[2]).toContain('Many people are logging in');
  expect(await asked[3]).toContain('Welcome, Dee');
});
