import type { IncomingMessage, ServerResponse } from 'node:http';
import { z, type ZodError } from 'zod';
import { adminRefusal, SESSION_SECONDS, type AdminAnswer, type AdminRequest } from '../../../protocol/admin.ts';
import type { Report } from '../../../protocol/control.ts';
import type { Limits } from '../../limits.ts';
import { parseJson } from '../../parse-json.ts';
import { isFromOwnPage, type Whereabouts } from './own-page.ts';
import { ADMIN_ROUTES } from './routes.ts';

const SMALL_BODY_BYTES = 4096;
const WORLD_DOWN = adminRefusal(503, 'The world is not answering. Try again in a moment.');
const NOT_OURS = adminRefusal(403, 'Only the admin page itself may ask this. Behind a proxy, set web.url.');

export interface AdminSetup extends Whereabouts {
  readonly limits: Pick<Limits, 'uploadBytes'>;
  readonly addressOf: (request: IncomingMessage) => string;
  isHealthy(): boolean;
  askAdmin(request: AdminRequest): Promise<Report>;
}

/** Browsers share cookies among a host's ports, so each server has its own name. */
function cookieName({ socket }: IncomingMessage): string {
  return `mudwright-admin-${socket.localPort}`;
}

function tokenOf(request: IncomingMessage): string {
  const start = `${cookieName(request)}=`;
  const cookie = request.headers.cookie?.split(/;\s*/).find((pair) => pair.startsWith(start));
  return Buffer.from(cookie?.slice(start.length) ?? '', 'base64url').toString();
}

/** With no Path, it goes to the API's folder alone, wherever a proxy has put that. */
function cookieFor(request: IncomingMessage, token: string): string {
  const secure = request.headers.origin?.startsWith('https:') ? '; Secure' : '';
  const value = Buffer.from(token).toString('base64url');
  return `${cookieName(request)}=${value}; Max-Age=${token ? SESSION_SECONDS : 0}; HttpOnly; SameSite=Strict${secure}`;
}

/** Undefined if it is too long or is cut off. */
function readBody(request: IncomingMessage, mostBytes: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (request.destroyed || Number(request.headers['content-length']) > mostBytes) return resolve(undefined);
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostBytes) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString())).on('close', () => resolve(undefined));
  });
}

function misshapen({ issues: [first] }: ZodError): AdminAnswer {
  return adminRefusal(400, `The request is wrong at ${first?.path.join('.') || 'its top'}: ${first?.message}.`);
}

async function askWorld(setup: AdminSetup, request: AdminRequest): Promise<AdminAnswer> {
  if (!setup.isHealthy()) return WORLD_DOWN;
  const { admin, ok, lines } = await setup.askAdmin(request);
  return admin ?? { status: 503, body: { ok, lines } };
}

async function answer(request: IncomingMessage, path: string, setup: AdminSetup): Promise<AdminAnswer> {
  if (!isFromOwnPage(request.headers, setup)) return NOT_OURS;
  const route = ADMIN_ROUTES.get(`${request.method} ${path}`);
  if (!route) return adminRefusal(404, `There is no ${request.method} route at this address.`);
  const token = tokenOf(request);
  const address = setup.addressOf(request);

  let posted: unknown = {};
  if (request.method === 'POST') {
    // No form can send this type, and another site's script would need our leave to.
    if (!/^application\/json\s*(?:;|$)/i.test(request.headers['content-type'] ?? ''))
      return adminRefusal(415, 'Send JSON, as application/json.');
    const mostBytes = route.takesUploads ? setup.limits.uploadBytes : SMALL_BODY_BYTES;
    // A stranger's upload is not worth the memory.
    if (route.takesUploads) {
      const session = await askWorld(setup, { ask: 'session', token, address, least: 'builder' });
      if (session.status !== 200) return session;
    }
    const text = await readBody(request, mostBytes);
    if (text === undefined)
      return adminRefusal(413, `A request here may have ${Math.floor(mostBytes / 1024)} KiB at most.`);
    posted = parseJson(text, z.unknown());
    if (posted === undefined) return adminRefusal(400, 'The request is not JSON.');
  }

  if (route.least === 'nobody') {
    const { data, error } = route.body.safeParse(posted);
    return error ? misshapen(error) : askWorld(setup, { ...data, ask: 'login', address });
  }
  const { data, error } = route.body.safeParse(posted);
  return error ? misshapen(error) : askWorld(setup, { ...data, token, address, least: route.least });
}

export async function serveAdminApi(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  setup: AdminSetup,
): Promise<void> {
  const { status, body, token } = await answer(request, path, setup);
  if (token !== undefined) response.setHeader('set-cookie', cookieFor(request, token));
  response
    .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    .end(JSON.stringify(body));
}
