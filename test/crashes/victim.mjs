import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { askServer } from '../../dist/server/gateway/control/client.js';
import { FREE_PORTS, killBoth, spawnBriefly } from '../support/built-server.mjs';

const BAZAAR = fileURLToPath(new URL('bazaar.yaml', import.meta.url));
const LOG_KEPT = 4000;
const POLL_MS = 20;
const LONGEST_AMBUSH_MS = 100;

/** The built server, on free ports of loopback, there to be killed. */
export class Victim {
  /** The end of what it has printed. */
  log = '';
  #seed;
  #child;
  #exited;
  #status;

  constructor(dataFolder, seed) {
    this.dataFolder = dataFolder;
    this.#seed = seed;
  }

  get webPort() {
    return this.#status.webPort;
  }

  get exited() {
    return this.#exited;
  }

  async start() {
    const where = ['--data', this.dataFolder, '--host', '127.0.0.1', ...FREE_PORTS];
    const how = ['--seed', String(this.#seed), '--set', 'limits.commandsPerSecond=10000'];
    const child = spawnBriefly(['serve', BAZAAR, ...where, ...how]);
    this.#child = child;
    this.#exited = once(child, 'close');
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.log = (this.log + text).slice(-LOG_KEPT)));
    }
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => text.includes('Ctrl+C') && resolve());
      void this.#exited.then(() => reject(new Error('The server did not start.')));
    });
    await this.findWorld();
  }

  /** Waits for a world's process other than the last one found, which may still be starting. */
  async findWorld() {
    const last = this.#status?.worldPid;
    for (;;) {
      const { status } = (await askServer(this.dataFolder, { kind: 'status' })) ?? {};
      if (!status) throw new Error('The gateway has gone.');
      if (status.worldPid !== null && status.worldPid !== last) return void (this.#status = status);
      await sleep(POLL_MS);
    }
  }

  /** Calls `strike` the instant that a commit lands. Its replies leave so soon after that chance seldom gets between. */
  ambush(strike) {
    const database = new Database(join(this.dataFolder, 'world.sqlite'), { readonly: true });
    const version = database.prepare('PRAGMA data_version').pluck();
    const before = version.get();
    const end = performance.now() + LONGEST_AMBUSH_MS;
    while (version.get() === before && performance.now() < end);
    try {
      return strike();
    } finally {
      database.close();
    }
  }

  killWorld() {
    process.kill(this.#status.worldPid, 'SIGKILL');
  }

  killBoth() {
    killBoth(this.#child, this.#status.worldPid);
  }

  async stop() {
    this.#child?.kill('SIGTERM');
    await this.#exited;
  }
}
