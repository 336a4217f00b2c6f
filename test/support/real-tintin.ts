import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { temporaryFolder } from './server.ts';

const PROGRAM = '/usr/games/tt++';

/** Tests that drive the real TinTin++. With CI or MUDWRIGHT_CORPUS set, a missing program fails them. */
export function describeWithTintin(name, body) {
  const skip = !existsSync(PROGRAM) && !process.env.CI && !process.env.MUDWRIGHT_CORPUS;
  describe.skipIf(skip)(skip ? `${name} (skipped: no ${PROGRAM})` : name, body);
}

/** Runs a script that must end by quitting the game. Gives what was shown, and what the script wrote to `events.log`. */
export async function runTintin(port, script, flags = []) {
  const folder = temporaryFolder();
  const lines = [
    '#config {charset} {UTF-8}',
    '#config {log mode} {raw}',
    '#event {SESSION CONNECTED} {#log overwrite {screen.log}}',
    '#event {SESSION DISCONNECTED} {#end}',
    '#event {SESSION TIMED OUT} {#end}',
    ...script,
    '#delay 20 {#end}',
    `#session game 127.0.0.1 ${port}`,
  ];
  writeFileSync(join(folder, 'test.tin'), `${lines.join('\n')}\n`);
  writeFileSync(join(folder, 'events.log'), '');
  const env = { ...process.env, HOME: folder, TERM: 'xterm', LANG: 'C.UTF-8' };
  const child = spawn(PROGRAM, ['-G', '-H', ...flags, 'test.tin'], { cwd: folder, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdout.resume();
  await once(child, 'close');
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  return { screen: read('screen.log'), events: read('events.log') };
}
