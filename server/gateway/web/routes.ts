import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAP_PATH } from '../gmcp/map.ts';
import { mayReadMetrics, type MetricsSetup } from '../metrics/access.ts';
import { serveAdminApi, type AdminSetup } from './admin/index.ts';
import type { MapFile } from './map-file.ts';
import type { PageFile, PageFiles } from './page-files.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const ALWAYS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-cache',
};

const NOT_BUILT = 'The browser client has not been built. Whoever runs this server can build it with: npm run build';

const WORLD_DOWN = 'The world is not answering.';
const NEEDS_TOKEN = 'Send the value of the setting metrics.token, in the header "Authorization: Bearer TOKEN".';

export interface Site {
  readonly files: PageFiles;
  readonly map: MapFile | undefined;
  readonly admin: AdminSetup;
  readonly metrics: MetricsSetup;
  isHealthy(): boolean;
}

interface Visit {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly site: Site;
}

interface SiteRoute {
  /** Who may ask, at the least. A `monitor` has the metrics' token, which no account's role stands in for. */
  readonly least: 'nobody' | 'monitor';
  serve(visit: Visit): Promise<void> | void;
}

export function pathOf(request: IncomingMessage): string {
  return request.url?.split('?', 1)[0] ?? '/';
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { ...ALWAYS, 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function sendFile(request: IncomingMessage, response: ServerResponse, file: PageFile): void {
  const headers = { ...ALWAYS, 'content-type': file.type, etag: file.tag, vary: 'accept-encoding' };
  if (request.headers['if-none-match'] === file.tag) return void response.writeHead(304, headers).end();
  const takesGzip = /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/.test(request.headers['accept-encoding'] ?? '');
  const body = (takesGzip && file.gzipped) || file.body;
  if (body !== file.body) response.setHeader('content-encoding', 'gzip');
  response.writeHead(200, { ...headers, 'content-length': body.length }).end(body);
}

async function sendMetrics({ response, site: { metrics } }: Visit): Promise<void> {
  const { type, text } = await metrics.scrape();
  response.writeHead(200, { ...ALWAYS, 'cache-control': 'no-store', 'content-type': type }).end(text);
}

async function sendBuilt({ request, response, site }: Visit, page?: string): Promise<void> {
  const file = await site.files.find(page ?? pathOf(request));
  if (file) sendFile(request, response, file);
  else if (page) sendText(response, 503, NOT_BUILT);
  else sendText(response, 404, 'There is no such page.');
}

async function sendMap(visit: Visit): Promise<void> {
  const { request, response, site } = visit;
  if (!site.map) return sendBuilt(visit);
  const map = site.isHealthy() && (await site.map.get());
  return map ? sendFile(request, response, map) : sendText(response, 503, WORLD_DOWN);
}

/** Besides these there are only the admin page's API and the files of the client's build. */
export const SITE_ROUTES: ReadonlyMap<string, SiteRoute> = new Map<string, SiteRoute>(
  Object.entries({
    '/': { least: 'nobody', serve: (visit) => sendBuilt(visit, '/index.html') },
    // The page holds nothing until it has logged in.
    '/admin': { least: 'nobody', serve: (visit) => sendBuilt(visit, '/admin.html') },
    '/admin/': {
      least: 'nobody',
      serve: ({ response }) => sendText(response.setHeader('location', '../admin'), 308, 'The page is at /admin.'),
    },
    '/ws': {
      least: 'nobody',
      serve: ({ response }) => sendText(response, 426, 'This address takes WebSocket connections only.'),
    },
    '/healthz': {
      least: 'nobody',
      serve: ({ response, site }) =>
        site.isHealthy() ? sendText(response, 200, 'ok') : sendText(response, 503, WORLD_DOWN),
    },
    '/metrics': { least: 'monitor', serve: sendMetrics },
    [MAP_PATH]: { least: 'nobody', serve: sendMap },
  } satisfies Record<string, SiteRoute>),
);

export async function route(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  const path = pathOf(request);
  if (path.startsWith('/admin/api/'))
    return serveAdminApi(request, response.setHeaders(new Map(Object.entries(ALWAYS))), path, site.admin);
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served here.');
  }
  const visit = { request, response, site };
  const known = SITE_ROUTES.get(path);
  if (known?.least === 'monitor' && !mayReadMetrics(request.headers, site.metrics))
    return sendText(response.setHeader('www-authenticate', 'Bearer'), 401, NEEDS_TOKEN);
  return known ? known.serve(visit) : sendBuilt(visit);
}
