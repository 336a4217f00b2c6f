import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { codeOf } from '../../protocol/errors.ts';
import { isForLackOfSpace } from '../disk-space.ts';
import { StartupError } from '../errors.ts';
import { portOf } from '../listen.ts';
import {
  challengeSchema,
  CONTROL_HOST,
  controlFile,
  orderSchema,
  proofOf,
  readJson,
  writeJson,
  type ControlAnswer,
  type ControlRequest,
  REQUEST_BYTES,
} from './wire.ts';

const REQUEST_MS = 10_000;

type Respond = (request: ControlRequest) => Promise<ControlAnswer>;

function isSame(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

async function converse(socket: Socket, token: string, respond: Respond): Promise<void> {
  // An answered socket stays open but keeps nothing alive, so `stop` sees it close as the process ends.
  socket.unref().on('error', () => {});
  socket.setTimeout(REQUEST_MS, () => socket.destroy());
  socket.on('data', () => socket.bytesRead > REQUEST_BYTES && socket.destroy());

  const opening = await readJson(socket, challengeSchema);
  if (!opening) return void socket.destroy();
  writeJson(socket, { proof: proofOf(token, opening.challenge) });
  const order = await readJson(socket, orderSchema);
  if (!order || !isSame(order.token, token)) return void socket.destroy();
  socket.setTimeout(0);
  writeJson(socket, await respond(order.request));
}

/** Takes requests from whoever can read the data folder, whose lock the caller holds. */
export async function openControl(dataFolder: string, respond: Respond): Promise<{ close(): void }> {
  const token = randomBytes(32).toString('hex');
  const file = controlFile(dataFolder);
  const server = createServer((socket) => void converse(socket, token, respond));
  try {
    await once(server.listen(0, CONTROL_HOST), 'listening');
    const contents = { pid: process.pid, port: portOf(server), token, folder: realpathSync.native(dataFolder) };
    // Made afresh, because a mode applies only to a new file.
    rmSync(file, { force: true });
    writeFileSync(file, JSON.stringify(contents), { mode: 0o600, flag: 'wx' });
  } catch (error) {
    server.close();
    const why = isForLackOfSpace(error) ? 'the disk is full' : codeOf(error);
    throw new StartupError(`Cannot write ${file} (${why}).`);
  }
  // A request that cannot be accepted fails for its sender alone.
  server.on('error', () => {});
  return {
    close() {
      server.close();
      rmSync(file, { force: true });
    },
  };
}
