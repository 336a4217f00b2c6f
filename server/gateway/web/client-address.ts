import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { plainAddress } from '../../protocol/network.ts';
import type { Log } from '../log.ts';
import { addressMatcher } from '../telnet/proxy-header.ts';

/** Some proxies add the client's port, as in `192.0.2.7:5000` or `[2001:db8::7]:5000`. */
function addressIn(entry: string): string | undefined {
  const [, bracketed, dotted] = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(entry) ?? [];
  const address = bracketed ?? dotted ?? entry;
  return isIP(address) && !address.includes('%') ? plainAddress(address.toLowerCase()) : undefined;
}

/** Returns what finds the player's own address. X-Forwarded-For is believed only as far as `proxies` wrote it. */
export function addressFinder(proxies: readonly string[], log: Log): (request: IncomingMessage) => string {
  const isProxy = addressMatcher(proxies);
  let hasAdvised = proxies.length > 0;

  return ({ socket, headers }) => {
    if (socket.remoteAddress === undefined) return 'unknown';
    let address = plainAddress(socket.remoteAddress);
    const forwarded = headers['x-forwarded-for'];
    if (typeof forwarded !== 'string') return address;
    if (!hasAdvised) {
      hasAdvised = true;
      log.warn({ address }, 'X-Forwarded-For was ignored. If this address is your own proxy, add it to web.proxies.');
    }
    // Each proxy appends whom it heard from. Whatever stands before the first stranger is that stranger's invention.
    for (const entry of forwarded.split(',').toReversed()) {
      const earlier = isProxy(address) && addressIn(entry.trim());
      if (!earlier) break;
      address = earlier;
    }
    return address;
  };
}
