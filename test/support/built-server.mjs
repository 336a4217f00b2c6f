// What the tests, the crash harness and the benchmarks all need to know to run the build in dist/.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));
export const FREE_PORTS = ['--telnet-port', '0', '--web-port', '0'];
/** What `serve` has printed once it is ready, with the telnet port and the web port. */
export const READY = /telnet \S+ (\d+)\n.*http:\/\/\S+:(\d+)[^]*Ctrl\+C/;

/** For a short life, in which optimising code and reading certificates would be a third of the cost. */
export function spawnBriefly(args) {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return spawn(process.execPath, ['--no-opt', MAIN, ...args], { env });
}

/** As `kill -9` of both processes at once. */
export function killBoth(gateway, worldPid) {
  // Frozen first, so that the gateway cannot start another world and the world cannot see it go.
  if (process.platform !== 'win32') gateway.kill('SIGSTOP');
  try {
    if (worldPid !== null) process.kill(worldPid, 'SIGKILL');
  } finally {
    gateway.kill('SIGKILL');
  }
}
