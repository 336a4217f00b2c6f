import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** An IPv4 client of a dual-stack port comes as ::ffff:10.0.0.5, which counts as IPv4. */
export function readAddress(text: string): Address | undefined {
  const bare = text.replace(/%.*/, '');
  if (!isIP(bare)) return undefined;
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** An IPv4 client of an IPv6 socket as plain IPv4. Any other address is unchanged. */
export function plainAddress(text: string): string {
  const address = /:ffff:/i.test(text) ? readAddress(text) : undefined;
  return address instanceof ipaddr.IPv4 ? address.toString() : text;
}

/** What limits count as one address. For IPv6 that is its /64, since one household is given a whole one. */
export function networkOf(text: string): string {
  const address = text.includes(':') ? readAddress(text) : undefined;
  if (!(address instanceof ipaddr.IPv6)) return address?.toString() ?? text;
  const prefix = address.parts.slice(0, 4).map((group) => group.toString(16));
  return `${prefix.join(':')}::/64`;
}
