import { spawn, spawnSync } from 'node:child_process';
import { describe, expect, onTestFinished, vi } from 'vitest';

const isInstalled = !spawnSync('telnet', ['--version'], { input: '' }).error;

/** Tests that drive the real `telnet` program. With CI or MUDWRIGHT_CORPUS set, a missing program fails them. */
export function describeWithTelnet(name, body) {
  const skip = !isInstalled && !process.env.CI && !process.env.MUDWRIGHT_CORPUS;
  describe.skipIf(skip)(skip ? `${name} (skipped: no telnet on PATH)` : name, body);
}

export function runTelnet(port) {
  const child = spawn('telnet', ['-E', '127.0.0.1', String(port)], {
    env: { ...process.env, TERM: 'xterm', LANG: 'C.UTF-8' },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let unread = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (unread = (unread + text).replace(/\x1b\[[\d;]*m|\r/g, '')));
  child.stdin.on('error', () => {});
  return {
    send: (line) => void child.stdin.write(`${line}\n`),
    /** Waits for the pattern, and gives the text up to the end of the match. */
    async until(pattern) {
      await vi.waitFor(() => expect(unread).toMatch(pattern), { timeout: 20_000, interval: 5 });
      const match = typeof pattern === 'string' ? pattern : pattern.exec(unread)[0];
      const text = unread.slice(0, unread.indexOf(match) + match.length);
      unread = unread.slice(text.length);
      return text;
    },
  };
}
