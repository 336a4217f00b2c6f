import { expect, test } from 'vitest';
import { school } from './school.ts';

async function lesson(settings, files) {
  const s = await school(settings, files);
  const teacher = await s.enter('Teacher', 'admin', '198.51.100.9');
  const [ada, bob] = [await s.enter('Ada'), await s.enter('Bob', 'player', '::ffff:192.0.2.2')];
  for (const link of [teacher, ada, bob]) link.read();
  return { s, teacher, ada, bob };
}

const owner = (s, request) => s.request({ kind: 'moderation', request });

test('a kick disconnects, with the reason, and a guest can come back', async () => {
  const { s, teacher } = await lesson();
  const guest = await s.connect();
  const [wayBack] = /connect Cyd \w+/.exec(await guest.asks('guest Cyd'));
  expect(await teacher.asks('kick cyd too loud')).toContain('Cyd is disconnected, and can log in again.');
  expect([guest.isOpen, guest.read()]).toEqual([false, 'The staff have disconnected you. Reason: too loud.']);
  expect(await teacher.asks('kick cyd')).toBe('Cyd is not connected.');
  expect(await (await s.connect()).asks(wayBack)).toContain('The Hall');
  expect(await teacher.asks('kick teacher')).toBe('You can kick only those below your own role.');
});

test('"kick" is still the blow, and a story\'s verb', async () => {
  const story =
    'name: Test\nrooms:\n  - { id: hall, name: Hall, description: Bare. }\n  - { id: shed, name: Shed, description: Bare., triggers: [{ on: verb, verb: kick, do: [{ tell: Thud. }] }] }';
  const { teacher, ada, bob } = await lesson({}, story);
  expect(await teacher.asks('kick')).toBe(await ada.asks('kick'));
  await ada.asks('kick bob');
  expect(bob.isOpen).toBe(true);
  expect(await teacher.asks('goto shed', 'kick wall')).toBe('Thud.');
  await teacher.asks('kick bob');
  expect(bob.isOpen).toBe(false);
});

test('a mute ends by real time, also while the server is down', async () => {
  const { s, teacher, ada, bob } = await lesson();
  expect(await teacher.asks('mute bob 10m name-calling')).toBe('Bob is muted for 10 minutes. Reason: name-calling.');
  expect(bob.read()).toContain('You are muted for 10 minutes. Reason: name-calling.');
  expect(await teacher.asks('mute ada')).toBe('Ada is muted for 60 minutes.');
  await s.pass(9);
  expect(await bob.asks('say hi')).toContain('You are muted');
  expect(await teacher.asks('mutes')).toContain('Bob, muted by Teacher, for 1 minute.');
  await s.pass(1);
  expect([bob.read(), await bob.asks('say hi')]).toEqual(['You are no longer muted.', 'You say, "hi"']);
  expect(await ada.asks('say hi')).toContain('You are muted');

  s.restart();
  expect((await s.enter('Ada')).read()).toContain('You are muted for 50 minutes.');
  s.sleep(50);
  s.restart();
  expect(await (await s.enter('Ada')).asks('say hi')).toBe('You say, "hi"');
});

test('a mute is lifted, and a slip in its length mutes nobody', async () => {
  const { teacher, bob } = await lesson();
  expect(await teacher.asks('mute bob 10')).toContain('such as 10m');
  expect(await teacher.asks('unmute bob')).toBe('Bob is not muted.');
  expect(await teacher.asks('mute bob forever')).toBe('Bob is muted until further notice.');
  expect(await teacher.asks('unmute bob')).toBe('Bob can speak again.');
  expect(await bob.asks('say hi')).toBe('You say, "hi"');
});

test('a banned account is dropped, and no token or code lets it in until the ban ends', async () => {
  const { s, teacher } = await lesson();
  const guest = await s.connect();
  const [wayBack] = /connect Cyd \w+/.exec(await guest.asks('guest Cyd'));
  expect(await teacher.asks('ban cyd 3 days bullying')).toContain('Cyd is banned for 3 days. Reason: bullying.');
  const told = 'Cyd is banned from this server for 3 days. Reason: bullying.';
  expect([guest.isOpen, guest.read()]).toEqual([false, told]);
  s.restart();
  const again = await s.connect('203.0.113.1');
  expect(await again.asks('connect Cyd wrongcode')).toBe('That password is wrong.');
  expect(await again.asks(wayBack)).toBe(told);
  const browser = await s.enter('Cyd');
  expect([browser.isOpen, browser.read()]).toEqual([false, told]);
  s.sleep(3 * 24 * 60);
  expect(await again.asks(wayBack)).toContain('The Hall');
});

test.each([
  ['192.0.2.77/24', '192.0.2.0/24', '::ffff:192.0.2.200', '192.0.3.1'],
  ['2001:DB8:0:1::5', '2001:db8:0:1::/64', '2001:db8:0:1:a:b:c:d', '2001:db8:0:2::5'],
])('a ban on %s drops and keeps out all within it, and nobody else', async (typed, range, inside, outside) => {
  const { s, teacher } = await lesson();
  const [player, greeted, other] = [
    await s.enter('Cyd', 'player', inside),
    await s.connect(inside),
    await s.connect(outside),
  ];
  expect(await teacher.asks(`ban ${typed} 2h`)).toMatch(
    new RegExp(`${range} is banned for 2 hours.\nDisconnected: .*Cyd`),
  );
  expect([player.isOpen, greeted.isOpen, other.isOpen]).toEqual([false, false, true]);
  s.restart();
  for (const link of [await s.connect(inside), await s.enter('Cyd', 'player', inside)])
    expect([link.isOpen, link.read()]).toEqual([false, 'Your address is banned from this server for 2 hours.']);
  expect((await owner(s, { action: 'bans' })).lines).toEqual([`${range}, banned by Teacher, for 2 hours.`]);
  expect((await owner(s, { action: 'unban', target: `${inside}/128` })).lines[0]).toContain('still covers it');
  expect((await owner(s, { action: 'unban', target: typed })).ok).toBe(true);
  expect((await s.connect(inside)).isOpen).toBe(true);
});

test('an admin cannot ban an admin or their address, but the owner can', async () => {
  const { s, teacher } = await lesson();
  await s.enter('Head', 'admin', '203.0.113.5');
  expect(await teacher.asks('ban 0.0.0.0/0')).toContain('would lock you out');
  expect(await teacher.asks('ban ::ffff:198.51.100.9')).toContain('would lock you out');
  expect(await teacher.asks('ban 203.0.113.5')).toContain('would lock Head out');
  expect(await teacher.asks('ban teacher')).toContain('only the owner');
  expect(await teacher.asks('ban 10.0.0')).toContain('not an address');
  expect(await teacher.asks('bans')).toBe('Nobody is banned.');
  expect(await teacher.asks('addresses bob')).toBe('192.0.2.2: Bob.');
  await owner(s, { action: 'ban', target: 'teacher', details: '' });
  expect(teacher.isOpen).toBe(false);
});

test('a ban closes the admin page, to a session and to a login', async () => {
  const { s, teacher } = await lesson();
  const token = s.tokenFor('Wren', 'builder', 'admin');
  const status = async (request) => (await s.request({ kind: 'admin', request })).admin.status;
  const session = (address) => status({ ask: 'session', token, least: 'builder', address });
  await teacher.asks('ban 203.0.113.5');
  expect([await session('203.0.113.4'), await session('203.0.113.5')]).toEqual([200, 403]);
  expect(await status({ ask: 'login', name: 'Wren', password: 'whatever', address: '203.0.113.5' })).toBe(403);
  await teacher.asks('ban wren');
  expect(await session('203.0.113.4')).toBe(403);
});

test('a report, even from the muted, keeps what was heard until it is closed', async () => {
  const { s, teacher, ada, bob } = await lesson();
  await bob.asks('tell ada you smell', 'say {Actor} ha');
  await teacher.asks('mute ada');
  bob.read();
  expect(await ada.asks('report Bob is rude; again')).toContain('Thank you.');
  expect([teacher.read(), bob.read()]).toEqual(['Report 1, from Ada: "Bob is rude; again" Type "reports 1".', '']);
  s.restart();
  const later = await s.enter('Teacher');
  expect(later.read()).toContain('1 open report');
  await s.pass(5);
  expect((await later.asks('reports 1')).split('\n')).toEqual([
    'Report 1, from Ada, 5 minutes ago, in test:hall: Bob is rude; again',
    'What Ada had heard, oldest first. "You" is Ada.',
    'Bob tells you, "you smell"',
    'Bob says, "{Actor} ha"',
  ]);
  expect(await later.asks('reports close 1', 'reports')).toBe('There are no open reports.');
  expect(s.stored()).not.toContain('you smell');
  expect((await s.enter('Ada')).read()).toContain('looked at your report');
});

test("reports are bounded, and guests' cannot shut a pupil's out", async () => {
  const { s, teacher, ada } = await lesson();
  for (let count = 0; count < 40; count++) {
    const guest = await s.connect();
    expect(await guest.asks('guest', ...Array(6).fill('report spam'))).toContain('5 reports of yours');
    await guest.asks('quit');
  }
  expect(await (await s.connect()).asks('guest', 'report spam')).toContain('too many reports');
  expect(await ada.asks(`report ${'x'.repeat(1001)}`)).toContain('1000 characters');
  expect(await ada.asks('report help me')).toContain('Thank you.');
  expect(await teacher.asks('reports close all')).toBe('Closed 200 reports.');
});

test('builders moderate only when the owner says so, and never see a report that names them', async () => {
  const { s } = await lesson();
  expect(await (await s.enter('Wren', 'builder')).asks('mute ada')).toContain('There is no command');
  s.restart({ 'moderation.role': 'builder' });
  const [wren, ada] = [await s.enter('Wren'), await s.enter('Ada')];
  await ada.asks('report wren purged my boat', 'report the door sticks');
  expect(wren.read()).not.toContain('boat');
  expect(await wren.asks('reports')).toMatch(/^Report 2.*sticks\nType/);
  expect(await wren.asks('mute ada')).toContain('Ada is muted');
  expect(await wren.asks('mute teacher')).toContain('only those below');
  expect(await wren.asks('ban ada')).toContain('There is no command');
});

test('an announcement reaches those who ignore and silence all they can', async () => {
  const { teacher, ada } = await lesson();
  await ada.asks('ignore teacher', 'config chat off', 'config speech off', 'north');
  expect(await teacher.asks('announce Five minutes; {Actor}')).toBe(ada.read() || 'nothing');
  expect(await ada.asks('review')).toContain('Announcement from Teacher: Five minutes; {Actor}');
});

test('closed registration lets in no newcomer, and keeps no guest', async () => {
  const { s } = await lesson();
  const [wayBack] = /connect Cyd \w+/.exec(await (await s.connect()).asks('guest Cyd'));
  s.restart({ 'accounts.registration': 'closed' });
  const link = await s.connect();
  expect(link.read()).not.toContain('guest');
  for (const line of ['guest', 'guest Dee', 'Dee', 'create Dee longenough'])
    expect([await link.asks(line), link.prompt]).toEqual([expect.stringContaining('is closed'), 'What is your name? ']);
  expect(await link.asks(wayBack, 'register longenough')).toContain('is closed');
  expect([s.accounts.find('Dee'), s.accounts.find('Cyd').guest]).toEqual([undefined, true]);
});

test('an invitation makes one account, in its time, and is neither stored nor logged', async () => {
  const { s, teacher } = await lesson();
  const [wayBack] = /connect Cyd \w+/.exec(await (await s.connect()).asks('guest Cyd'));
  const codes = [...(await teacher.asks('invite 4 2h')).matchAll(/\d: (\w{10})/g)].map(([, code]) => code);
  expect(await teacher.asks('uninvite 4')).toBe('Cancelled invitation 4.');
  s.restart({ 'accounts.registration': 'invitation' });
  const rivals = [await s.connect(), await s.connect()];
  expect(await rivals[0].asks('guest')).toContain('no guests');
  expect(await rivals[0].asks('create Dee longenough', codes[3])).toContain('wrong, used up or too old');
  await rivals[1].asks('create Eve longenough');
  const replies = await Promise.all(rivals.map((link) => link.asks(codes[0].toUpperCase())));
  expect(replies).toEqual([expect.stringContaining('The Hall'), expect.stringContaining('used up')]);
  expect(s.accounts.find('Eve')).toBeUndefined();

  const cyd = await s.connect();
  expect(await cyd.asks(wayBack, 'register longenough')).toContain('register CODE PASSWORD');
  expect(await cyd.asks(`register ${codes[1]} longenough`)).toContain('yours to keep');
  expect((await owner(s, { action: 'invitations' })).lines).toEqual(['Invitation 3, from Teacher, good for 2 hours.']);
  s.sleep(120);
  expect(await rivals[1].asks('create Eve longenough', codes[2])).toContain('too old');
  expect(s.audited()).toContain('Dee | join | with invitation 1, from Teacher');
  expect(codes.filter((code) => (s.stored() + s.audited().join()).includes(code))).toEqual([]);
});

test('every staff action is audited once, and no play is', async () => {
  const { s, teacher, ada } = await lesson();
  await ada.asks('note write Hello', 'text', '.', 'say hi', 'goto yard');
  await teacher.asks(
    'say hi',
    'staff hi',
    'goto nowhere',
    'force ada smile',
    'note remove 1',
    'mute ada 5m',
    'kick nobody',
  );
  await s.request({ kind: 'account', change: { action: 'role', name: 'ada', role: 'builder' } });
  await teacher.asks('shutdown');
  expect(s.audited().toReversed()).toEqual([
    'Teacher | goto | nowhere, in test:hall: refused',
    'Teacher | force | ada smile, in test:hall: done',
    'Teacher | note remove | 1, by Ada, "Hello", in test:hall: done',
    'Teacher | mute | Ada is muted for 5 minutes.',
    'Teacher | kick | refused: There is no player called "nobody". Type the whole name.',
    'the console | account role | Ada now has the role builder.',
    'Teacher | shutdown | in test:hall: done',
  ]);
  expect(await teacher.asks('audit NOBODY')).toMatch(/^[\d :-]+ UTC, Teacher, kick: [^\n]*$/);
});
