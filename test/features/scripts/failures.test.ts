import { expect, test } from 'vitest';
import { QuickJsSandbox } from '../../../server/runtime/sandbox/index.ts';
import { areaWith, staged } from './stage.ts';

const APOLOGY = 'Sorry, something here is not working. Please try again later.';
const CHANGES = "effect({ give: 'ruby' }); setFlag('ours', roll(1, 6)); saved.area.x = 1; announce('Lost.');";
const GOOD = "tell([holds({ has: 'ruby' }), flag('ours'), saved.area.x ?? 'unsaved'])";
const failing = (scripts, options) => staged({ ...scripts, good: GOOD }, { allowFaults: true, ...options });

test.each([
  ['throws', 'tell(1);\nnull.x;', 5, /TypeError/],
  ['throws a string', "tell(1);\nthrow 'oops';", 5, /it threw "oops"/],
  ['loops', 'let turns = 0;\nwhile (true) {\n  turns++;\n}', 5, /too many steps/],
  ['loops, and catches', 'for (;;) try { for (;;); } catch {}', 4, /too many steps/],
  ['recurses', 'function down() {\n  down();\n}\ndown();', 5, /too deep/],
  ['nests its source deeply', "eval('('.repeat(50000));", 3, /too deep/],
  ['eats memory', 'const all = [];\nfor (;;) all.push(new ArrayBuffer(1e6));', 5, /too much memory/],
  ['eats memory, and catches', 'try { new ArrayBuffer(1e8); } catch {}', 3, /too much memory/],
  ['calls a slow built-in', 'Array(2 ** 32 - 1).indexOf(1);', 3, /too long/],
  ['imports', "import('fs');", 3, /cannot wait or import/],
  ['looks for Node', 'process.exit();', 4, /'process' is not defined/],
  ['names no effect', "effect({ giv: 'ruby' });", 4, /giv/],
  ['names no object', "effect({ give: 'rubby' });", 4, /rubby/],
  ['names no flag', "flag('mien');", 4, /mien/],
  ['names no object in a condition', "holds({ has: 'rubby' });", 4, /rubby/],
  ['sets a flag to text', "setFlag('mine', 'x');", 4, /flag's value/],
  ['rolls backwards', 'roll(6, 1);', 4, /least number first/],
  ['has too many effects', "for (;;) tell('x');", 4, /at most 50 effects/],
  ['hides effects in one', "effect({ if: { coins: 1 }, do: Array(60).fill({ give: 'ruby' }) });", 4, /50 effects/],
  ['hides effects in a list', "effect({ give: Array(60).fill('ruby') });", 4, /50 effects/],
  ['says too much', "for (;;) tell('x'.repeat(4000));", 4, /10,000 characters/],
  ['asks too much', 'for (;;) Math.random();', 4, /500 calls/],
  ['saves too much', "saved.player.x = 'x'.repeat(3000);", 3, /saved.player holds more/],
  ['sets itself off', "effect({ script: 'bad' });", 3, /4 deep/],
])('a script that %s is stopped and undone, and the next one works', async (_, code, line, cause) => {
  const { s, ada, bo, admin } = await failing({ bad: `${CHANGES}\n${code}` });
  const dice = s.world.dice.state;
  ada.types('bad').sees(APOLOGY);
  bo.sees();
  const told = admin.read();
  expect(told).toMatch(`test.yaml:${line}: the script "bad" was stopped: `);
  expect(told).toMatch(cause);
  expect(s.faults.map(({ stack }) => stack)).toEqual([told]);
  expect(s.world.dice.state).toEqual(dice);
  expect(ada.asks('good')).toBe('false,0,unsaved');
});

test('a script is undone with one that it set off, which is the one named', async () => {
  const { ada, admin } = await failing({ outer: `${CHANGES} effect({ script: 'inner' });`, inner: 'null.x' });
  ada.types('outer').sees(APOLOGY);
  admin.sees(/^test.yaml:5: the script "inner"/);
  expect(ada.asks('good')).toBe('false,0,unsaved');
});

test('a script that keeps failing rests until time has passed or it is reloaded', async () => {
  const bad = "if (words) null.x; tell('Fine.');";
  const { s, ada, admin } = await failing({ bad });
  expect(ada.asks('bad x', 'bad x', 'bad', 'bad x', 'bad x', 'bad')).toBe('Fine.');
  expect(admin.read()).not.toMatch(/rests/);
  expect(ada.asks('bad x', 'bad x', 'bad x', 'bad')).toBe(APOLOGY);
  expect(admin.read()).toMatch(/rests for 60 seconds/);
  s.wait(60);
  expect(ada.asks('bad')).toBe('Fine.');
  expect(ada.asks('bad x', 'bad x', 'bad x', 'bad')).toBe(APOLOGY);
  await s.reload(areaWith({ bad: `${bad} // Mended.` }));
  expect(ada.asks('bad')).toBe('Fine.');
});

test('a crowd or a timer runs an endless script once in a pulse, and three times before it rests', async () => {
  const triggers = ['{ on: timer, every: 1, do: [script: bad] }'];
  const { s, ada, bo, admin } = await failing({ bad: 'for (;;);' }, { triggers });
  for (const player of [ada, bo, admin]) expect(player.asks('bad')).toContain(APOLOGY);
  expect(s.faults).toHaveLength(1);
  s.wait(30);
  expect(s.faults).toHaveLength(3);
});

/** On this clock a pulse has time for two scripts. */
function crowded(scripts) {
  let now = 0;
  return failing(scripts, { sandbox: new QuickJsSandbox({ perRun: 5000, perPulse: 40_000 }, () => (now += 10_000)) });
}

test('scripts for which a pulse has no time left run in the next ones, in order, also after a restart', async () => {
  const { s, ada, bo } = await crowded({ echo: 'tell(words)' });
  ada.types('echo a', 'echo b', 'echo c', 'echo d', 'echo e').sees('a', 'b');
  bo.types('echo gone').leaves();
  s.forget();
  s.pulses(1);
  ada.sees('c', 'd');
  await s.restart();
  s.forget();
  s.pulses(2);
  ada.sees('e');
  expect(s.faults).toEqual([]);
});

test('once too many scripts are waiting, players are asked to try again and the log is told once', async () => {
  const { s, ada } = await crowded({ echo: 'tell(words)' });
  ada.types(...Array(204).fill('echo a')).sees('a', 'a', /too much is happening/, /too much is happening/);
  expect(s.faults).toHaveLength(1);
});
