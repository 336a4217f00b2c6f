import { randomUUID } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { connect } from 'node:net';
import type { z } from 'zod';
import { codeOf } from '../../protocol/errors.ts';
import { parseJson } from '../parse-json.ts';
import {
  answerSchema,
  CONTROL_HOST,
  controlFile,
  controlFileSchema,
  proofOf,
  proofSchema,
  readJson,
  writeJson,
  type ControlAnswer,
  type ControlRequest,
} from './wire.ts';

const PROOF_MS = 10_000;
/** No file, no such process, or its number now belongs to another user's. */
const NO_SERVER = ['ENOENT', 'ENOTDIR', 'ESRCH', 'EPERM'];

function failed(line: string): ControlAnswer {
  return { ok: false, lines: [line] };
}

/** Throws if there is no file, or its process has gone. */
function findServer(dataFolder: string): z.infer<typeof controlFileSchema> | undefined {
  const server = parseJson(readFileSync(controlFile(dataFolder), 'utf8'), controlFileSchema);
  if (server?.folder !== realpathSync.native(dataFolder)) return undefined;
  process.kill(server.pid, 0);
  return server;
}

/** Asks the server that runs on a data folder. Undefined means that none does. `stop` resolves once it has gone. */
export async function askServer(dataFolder: string, request: ControlRequest): Promise<ControlAnswer | undefined> {
  let server: ReturnType<typeof findServer>;
  try {
    server = findServer(dataFolder);
  } catch (error) {
    const code = codeOf(error);
    if (!NO_SERVER.includes(code)) return failed(`Cannot read ${controlFile(dataFolder)} (${code}).`);
  }
  if (!server) return undefined;

  const socket = connect(server.port, CONTROL_HOST).on('error', () => {});
  const closed = new Promise((resolve) => socket.once('close', resolve));
  let isSilent = false;
  socket.setTimeout(PROOF_MS, () => {
    isSilent = true;
    socket.destroy();
  });
  try {
    const challenge = randomUUID();
    writeJson(socket, { challenge });
    const reply = await readJson(socket, proofSchema);
    if (isSilent) return failed(`The server (process ${server.pid}) is not answering.`);
    if (reply?.proof !== proofOf(server.token, challenge)) return undefined;

    socket.setTimeout(0);
    writeJson(socket, { token: server.token, request });
    const answer = await readJson(socket, answerSchema);
    if (request.kind === 'stop') await closed;
    return answer ?? failed('The server closed the connection before it answered.');
  } finally {
    socket.destroy();
  }
}
