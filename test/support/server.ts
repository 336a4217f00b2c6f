import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';

const MAIN = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));
const READY = /telnet \S+ (\d+)\n.*http:\/\/\S+:(\d+)[^]*Ctrl\+C/;

/** Takes what must be done at the end: of the test, unless several tests share the thing. */
type AtEnd = (tidy: () => void | Promise<void>) => void;

/** A folder that is removed after the test. */
export function temporaryFolder(atEnd: AtEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'mudwright-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function launch(args: readonly string[]) {
  // These processes are short-lived: optimising their code and reading certificates would be a third of their cost.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const child = spawn(process.execPath, ['--no-opt', MAIN, ...args], { env });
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
  const usual = ['--data', dataFolder, '--telnet-port', '0', '--web-port', '0'];
  const { child, printed, exited } = launch(['serve', ...paths, ...usual, ...args]);
  const output = () => printed.stdout + printed.stderr;

  async function status() {
    const answer = await askServer(dataFolder, { kind: 'status' });
    if (!answer?.status) throw new Error(`The server is not running:\n${output()}`);
    return answer.status;
  }

  /** As `kill -9` of both processes. */
  async function kill() {
    const { worldPid } = await status();
    if (worldPid === null) child.kill('SIGKILL');
    else {
      // Frozen first, so that the gateway cannot start another world and the world cannot see it go.
      if (process.platform !== 'win32') child.kill('SIGSTOP');
      process.kill(worldPid, 'SIGKILL');
      child.kill('SIGKILL');
    }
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
