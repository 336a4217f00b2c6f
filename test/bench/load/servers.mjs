// Servers on free loopback ports, each for as long as `use` takes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { askServer } from '../../../dist/server/gateway/control/client.js';
import { FREE_PORTS, MAIN, READY } from '../../support/built-server.mjs';

const FLOOR = fileURLToPath(new URL('floor.mjs', import.meta.url));
/** Such as --cpu-prof. Not this process's own, among which may be an --eval that would start itself for ever. */
const NODE_FLAGS = process.env.MUDWRIGHT_NODE_FLAGS?.match(/\S+/g) ?? [];
const RAISED_LIMITS = {
  'limits.connections': 20_000,
  'limits.connectionsPerAddress': 20_000,
  'limits.loginsPerMinute': 1_000_000,
};

export async function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'mudwright-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function withProcess(args, ready, use) {
  const started = performance.now();
  const child = spawn(process.execPath, [...NODE_FLAGS, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let printed = '';
  try {
    const found = await new Promise((resolve, reject) => {
      child.stderr.on('data', (text) => (printed += text));
      child.stdout.on('data', (text) => ready.test((printed += text)) && resolve(ready.exec(printed)));
      void exited.then(() => reject(new Error(`The server did not start:\n${printed}`)));
    });
    return await use(found, { pid: child.pid, startSeconds: (performance.now() - started) / 1000, log: () => printed });
  } finally {
    child.kill();
    await exited;
  }
}

/** The built server with saving on, and default settings but for the limits on joining and `settings`. */
export function withMudwright({ paths = [], settings = {}, nodeFlags = [], flags = [] }, use) {
  return withFolder((dataFolder) => {
    const sets = Object.entries({ ...RAISED_LIMITS, ...settings }).flatMap((pair) => ['--set', pair.join('=')]);
    const args = [MAIN, 'serve', ...paths, '--data', dataFolder, ...FREE_PORTS, ...flags, ...sets];
    return withProcess([...nodeFlags, ...args], READY, async ([, telnetPort, webPort], running) => {
      const ask = (request) => askServer(dataFolder, request);
      const { status } = await ask({ kind: 'status' });
      const ports = { telnetPort: Number(telnetPort), webPort: Number(webPort) };
      return use({
        ...running,
        ...ports,
        pids: [running.pid, status.worldPid],
        ask,
        metrics: () => metricsAt(webPort),
      });
    });
  });
}

export function withFloor({ groupSize = 0 }, use) {
  return withProcess([FLOOR, String(groupSize)], /^(\d+)\n/, ([, port], running) =>
    use({ ...running, telnetPort: Number(port), pids: [running.pid], isFloor: true }),
  );
}

/** By name with its labels, as `/metrics` prints it, less `mudwright_`. */
async function metricsAt(port) {
  const text = await (await fetch(`http://localhost:${port}/metrics`)).text();
  return new Map([...text.matchAll(/^mudwright_(.+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
}
