import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { readAddress, type Address } from '../../protocol/network.ts';

export interface Range {
  /** The one way of writing it. */
  readonly text: string;
  readonly first: Address;
  readonly bits: number;
}

/** An IPv6 household has a whole /64, and its devices change their addresses within it. */
const HOUSEHOLD_BITS = 64;
const MAPPED_BITS = 96;

/** An address, or a range such as 10.0.0.0/24. */
export function readRange(text: string): Range | undefined {
  const [, written = '', prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = readAddress(written);
  if (!address) return undefined;
  const isFour = address.kind() === 'ipv4';
  const [most, usual] = isFour ? [32, 32] : [128, address.range() === 'loopback' ? 128 : HOUSEHOLD_BITS];
  const bits = prefix === undefined ? usual : Number(prefix) - (isFour && isIP(written) === 6 ? MAPPED_BITS : 0);
  if (bits < 0 || bits > most) return undefined;
  const first = (isFour ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(`${address.toString()}/${bits}`);
  return { text: isFour && bits === most ? first.toString() : `${first.toString()}/${bits}`, first, bits };
}

export function covers({ first, bits }: Range, address: Address | undefined): boolean {
  return address?.kind() === first.kind() && address.match(first, bits);
}
