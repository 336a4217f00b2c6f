import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import type { Socket } from 'node:net';
import { z, type ZodType } from 'zod';
import { ROLES, type Report, type ServerStatus, type WorldRequest } from '../../protocol/control.ts';
import { parseJson } from '../parse-json.ts';

// The control channel is JSON lines over loopback TCP. The client sends a challenge, and the server proves that it
// knows the token, so a password never goes to whatever took a dead server's port. Then comes one request and its answer.

export type ControlRequest = WorldRequest | { readonly kind: 'status' | 'stop' | 'restartWorld' };

export interface ControlAnswer extends Report {
  readonly status?: ServerStatus;
}

export const CONTROL_HOST = '127.0.0.1';

export const REQUEST_BYTES = 65_536;

export function controlFile(dataFolder: string): string {
  return join(dataFolder, 'control.json');
}

/** `folder` tells a data folder from a copy of it. */
export const controlFileSchema = z.object({
  pid: z.int().positive(),
  port: z.int().min(1).max(65_535),
  token: z.string(),
  folder: z.string(),
});

const name = z.string();
const password = z.string();
const role = z.enum(ROLES);

const area = z.string();
const version = z.int().positive().optional();

const consoleRequestSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('reload'), area: area.optional(), dryRun: z.boolean().optional() }),
  z.object({ action: z.enum(['history', 'undo']), area }),
  z.object({ action: z.literal('diff'), area, from: version, to: version }),
  z.object({ action: z.literal('new'), area, name: name.optional() }),
  z.object({ action: z.enum(['publish', 'adopt']), area }),
  z.object({ action: z.enum(['grant', 'revoke']), area, builder: name }),
]);

/** The part of `BuildRequest` that the command line has words for. */
export type ConsoleRequest = z.infer<typeof consoleRequestSchema>;

const moderationSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('ban'), target: name, details: z.string() }),
  z.object({ action: z.literal('invite'), details: z.string() }),
  z.object({ action: z.enum(['unban', 'uninvite']), target: name }),
  z.object({ action: z.enum(['bans', 'invitations']) }),
]);

const requestSchema: ZodType<ControlRequest> = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['status', 'stop', 'restartWorld']) }),
  z.object({ kind: z.literal('reload'), area: z.string().optional() }),
  z.object({ kind: z.literal('deleteAccount'), name }),
  z.object({ kind: z.literal('moderation'), request: moderationSchema }),
  z.object({ kind: z.literal('build'), editor: z.object({ name, role }), request: consoleRequestSchema }),
  z.object({
    kind: z.literal('account'),
    change: z.discriminatedUnion('action', [
      z.object({ action: z.literal('create'), name, password, role }),
      z.object({ action: z.literal('password'), name, password }),
      z.object({ action: z.literal('role'), name, role }),
      z.object({ action: z.literal('import'), name, secretHash: z.string(), imported: z.string() }),
    ]),
  }),
]);

export const challengeSchema = z.object({ challenge: z.string() });
export const proofSchema = z.object({ proof: z.string() });
export const orderSchema = z.object({ token: z.string(), request: requestSchema });

export const answerSchema: ZodType<ControlAnswer> = z.object({
  ok: z.boolean(),
  lines: z.array(z.string()),
  status: z
    .object({
      gatewayPid: z.int(),
      worldPid: z.int().nullable(),
      players: z.int(),
      connections: z.int(),
      telnetPort: z.int(),
      webPort: z.int(),
      tlsPort: z.int().optional(),
      uptimeSeconds: z.number(),
    })
    .optional(),
});

export function proofOf(token: string, challenge: string): string {
  return createHmac('sha256', token).update(challenge).digest('hex');
}

export function writeJson(socket: Socket, value: object): void {
  socket.write(`${JSON.stringify(value)}\n`);
}

/** The next line, or undefined if the socket closes first. Each side sends one line and waits for the other's. */
export function readJson<Value>(socket: Socket, schema: ZodType<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    if (socket.destroyed) return resolve(undefined);
    let text = '';
    const finish = (): void => {
      socket.off('data', gather).off('close', finish);
      resolve(parseJson(text, schema));
    };
    const gather = (chunk: string): void => {
      text += chunk;
      if (chunk.includes('\n')) finish();
    };
    socket.setEncoding('utf8').on('data', gather).on('close', finish);
  });
}
