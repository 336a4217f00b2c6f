import type { IncomingHttpHeaders } from 'node:http';
import { isLoopback } from '../listen.ts';

export interface OriginPolicy {
  /** The address that the server listens on. */
  readonly host: string;
  /** Further pages that may connect, as `https://mud.example.org`. */
  readonly origins: readonly string[];
}

/** Whether the page that asks for a WebSocket is ours. */
export function isOriginAllowed({ origin, host }: IncomingHttpHeaders, policy: OriginPolicy): boolean {
  // Only browsers send an Origin, and only they can be turned against a server by a stranger's page.
  if (origin === undefined || policy.origins.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (page.host !== host?.toLowerCase()) return false;
  // A stranger can point their own name at 127.0.0.1, and then the two headers agree.
  return !isLoopback(policy.host) || isLoopback(page.hostname);
}
