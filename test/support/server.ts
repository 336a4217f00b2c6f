import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';
import { FREE_PORTS, killBoth, READY, spawnBriefly } from './built-server.mjs';

/** Takes what must be done at the end: of the test, unless several tests share the thing. */
type AtEnd = (tidy: () => void | Promise<void>) => void;

/** A folder that is removed after the test. */
export function temporaryFolder(atEnd: AtEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'mudwright-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function launch(args: readonly string[]) {
  const child = spawnBriefly(args);
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  // A command may exit without reading its input.
  child.stdin.on('error', () => {});
  const exited = once(child, 'close').then(() => child.exitCode);
  return { child, printed, exited };
}

/** Runs the built `mudwright` command to its end. */
export async function runCli(args: readonly string[], { input = '' } = {}) {
  const { child, printed, exited } = launch(args);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.end(input);
  return { code: await exited, ...printed };
}

/** Runs the built server on free ports until the test ends. Ports given in `args` win. */
export async function startServer({
  paths = [],
  args = [],
  atEnd = onTestFinished,
  dataFolder = join(temporaryFolder(atEnd), 'data'),
}: { paths?: readonly string[]; args?: readonly string[]; atEnd?: AtEnd; dataFolder?: string } = {}) {
  const usual = ['--data', dataFolder, ...FREE_PORTS];
  const { child, printed, exited } = launch(['serve', ...paths, ...usual, ...args]);
  const output = () => printed.stdout + printed.stderr;

  async function status() {
    const answer = await askServer(dataFolder, { kind: 'status' });
    if (!answer?.status) throw new Error(`The server is not running:\n${output()}`);
    return answer.status;
  }

  async function kill() {
    killBoth(child, (await status()).worldPid);
    await exited;
  }

  /** Resolves with the exit status. */
  function stop() {
    child.kill('SIGTERM');
    return exited;
  }

  atEnd(async () => {
    await stop();
  });
  const ports = await new Promise<RegExpExecArray>((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = READY.exec(printed.stdout);
      if (found) resolve(found);
    });
    void exited.then((code) => reject(new Error(`The server exited with status ${code}:\n${output()}`)));
  });
  return { telnetPort: Number(ports[1]), webPort: Number(ports[2]), dataFolder, exited, status, output, stop, kill };
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;
