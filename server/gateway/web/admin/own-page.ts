import type { IncomingHttpHeaders } from 'node:http';
import { isOriginAllowed } from '../origin.ts';

export interface Whereabouts {
  /** The address that the server listens on. */
  readonly host: string;
  /** Where a proxy shows it. */
  readonly webUrl?: string;
}

/** Whether a request comes from our own page, or from no browser. `web.origins` lets pages play, and no more. */
export function isFromOwnPage(headers: IncomingHttpHeaders, { host, webUrl }: Whereabouts): boolean {
  const site = headers['sec-fetch-site'];
  if (site === 'cross-site' || site === 'same-site') return false;
  const proxy = webUrl === undefined ? undefined : new URL(webUrl);
  const policy = { host, origins: proxy ? [proxy.origin] : [] };
  // A GET has no Origin, so the name in Host is judged as if it were one.
  const named = URL.parse(`http://${headers.host ?? ''}`);
  if (!named) return false;
  const isOurName =
    named.hostname === proxy?.hostname || isOriginAllowed({ origin: named.origin, host: named.host }, policy);
  return isOurName && isOriginAllowed(headers, policy);
}
