import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isLoopback } from '../listen.ts';
import type { Exposition } from './families.ts';

export interface MetricsPolicy {
  /** The address that the server listens on. */
  readonly host: string;
  readonly origins: readonly string[];
  readonly webUrl?: string;
  readonly metricsToken?: string;
}

export interface MetricsSetup extends MetricsPolicy {
  scrape(): Promise<Exposition>;
}

const PROXY_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/;

function isLocalSite(address: string): boolean {
  return URL.canParse(address) && isLoopback(new URL(address).hostname);
}

/**
 * A proxy brings strangers to a loopback port. It shows in the request's headers or, where it adds none and
 * rewrites Host, in the public address that the settings must then name for the page to work.
 */
function isFromThisComputer(headers: IncomingHttpHeaders, { host, origins, webUrl }: MetricsPolicy): boolean {
  const sites = [`http://${headers.host ?? 'localhost'}`, ...origins, ...(webUrl ? [webUrl] : [])];
  return isLoopback(host) && sites.every(isLocalSite) && !Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function mayReadMetrics(headers: IncomingHttpHeaders, policy: MetricsPolicy): boolean {
  if (policy.metricsToken === undefined) return isFromThisComputer(headers, policy);
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return timingSafeEqual(digest(given), digest(policy.metricsToken));
}
