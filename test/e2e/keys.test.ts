import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAIN } from '../support/built-server.mjs';
import { atGreeting, logIn, PASSWORD } from '../support/players.ts';
import { startServer } from '../support/server.ts';

const SCREEN_TAKEN = '\x1b[?1049h';
const SCREEN_BACK = '\x1b[?25h\x1b[?1049l';

test('over telnet, arrows move the miner, and a takeover gives the terminal back', async () => {
  const server = await startServer();
  const ada = await logIn(server, `create Ada ${PASSWORD}`);
  await ada.ask('enter mine');
  ada.send('keys');
  await ada.until(/\x1b\[\?1049h[^]*Arrows move/);
  ada.write('d\x1b[D');
  await ada.until('<@');
  const again = await atGreeting(server);
  again.send(`connect Ada ${PASSWORD}`);
  expect((await ada.until(SCREEN_BACK)).split(SCREEN_BACK)[1]).toMatch(/\w/);
  await ada.closed;
  expect(await again.until(/treasure[^]*> $/)).not.toContain(SCREEN_TAKEN);
});

/** `play` in key mode on a terminal of its own, whose settings are printed before and after. */
async function playing() {
  const trap = `console.log('pid ' + process.pid); process.on('SIGUSR2', () => { throw new Error('Broken'); })`;
  const child = spawn('script', ['-qc', 'stty -g; "$NODE" --import "$TRAP" "$MAIN" play; stty -g', '/dev/null'], {
    env: {
      ...process.env,
      SHELL: '/bin/sh',
      TERM: 'xterm',
      NODE: process.execPath,
      MAIN,
      TRAP: `data:text/javascript,${trap}`,
    },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  const until = (text) => vi.waitFor(() => expect(output).toContain(text), { timeout: 30_000, interval: 10 });
  await until('Exits');
  child.stdin.write('enter mine\rkeys\r');
  await until(SCREEN_TAKEN);
  return { child, until, pid: Number(/pid (\d+)/.exec(output)[1]), ended: closed.then(() => output) };
}

// Other systems' `script` takes other arguments.
describe.runIf(process.platform === 'linux')('play gives the terminal back', () => {
  const endings = {
    async 'after Ctrl-C and quit'({ child, until }) {
      child.stdin.write('d\x1b[D');
      await until('<@');
      child.stdin.write('\x03quit\r');
    },
    'when it is signalled': ({ pid }) => process.kill(pid, 'SIGTERM'),
    'when it throws': ({ pid }) => process.kill(pid, 'SIGUSR2'),
  };
  test.each(Object.keys(endings))('%s', async (ending) => {
    const play = await playing();
    await endings[ending](play);
    const output = await play.ended;
    const [before, after] = output.match(/(?:[\da-f]+:){10,}[\da-f]+/g);
    expect(after).toBe(before);
    expect(output.lastIndexOf(SCREEN_BACK)).toBeGreaterThan(output.lastIndexOf(SCREEN_TAKEN));
    expect(output.split(SCREEN_BACK).at(-1).includes('Error: Broken')).toBe(ending === 'when it throws');
  });
});
