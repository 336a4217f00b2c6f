import { BlockList, isIP, isIPv4, isIPv6, SocketAddress, type Socket } from 'node:net';

const V1_START = Buffer.from('PROXY ');
const V1_LONGEST = 107;
const V2_START = Buffer.from('0d0a0d0a000d0a515549540a', 'hex');
const V2 = { fixedLength: 16, longest: 4096, ownCheck: 0x20, proxied: 0x21, tcp4: 0x11, tcp6: 0x21 } as const;
const PATIENCE_MS = 5000;

/** A proxy's own check has no address. */
type Header = { readonly length: number; readonly address?: string } | 'unfinished' | 'invalid';

function canonical(address: string): string {
  return isIPv4(address) ? address : new SocketAddress({ address, family: 'ipv6' }).address;
}

function parseVersion1(bytes: Buffer): Header {
  const end = bytes.subarray(0, V1_LONGEST).indexOf('\r\n');
  if (end < 0) return bytes.length < V1_LONGEST ? 'unfinished' : 'invalid';
  const line = bytes.toString('latin1', 0, end);
  if (/^PROXY UNKNOWN(?: |$)/.test(line)) return { length: end + 2 };
  const [, version, source = '', target = ''] =
    /^PROXY TCP([46]) ([\w.:]+) ([\w.:]+) \d{1,5} \d{1,5}$/.exec(line) ?? [];
  const isValid = isIP(source) === Number(version) && isIP(target) === Number(version);
  return isValid ? { length: end + 2, address: canonical(source) } : 'invalid';
}

function parseVersion2(bytes: Buffer): Header {
  if (bytes.length < V2.fixedLength) return 'unfinished';
  const [command, family] = bytes.subarray(V2_START.length);
  const length = V2.fixedLength + bytes.readUInt16BE(V2.fixedLength - 2);
  if (length > V2.longest || (command !== V2.ownCheck && command !== V2.proxied)) return 'invalid';
  if (bytes.length < length) return 'unfinished';
  if (command === V2.ownCheck || (family !== V2.tcp4 && family !== V2.tcp6)) return { length };
  const size = family === V2.tcp4 ? 4 : 16;
  // Two addresses and two ports.
  if (length < V2.fixedLength + 2 * size + 4) return 'invalid';
  const source = bytes.subarray(V2.fixedLength, V2.fixedLength + size);
  const address = size === 4 ? source.join('.') : source.toString('hex').replace(/.{4}(?=.)/g, '$&:');
  return { length, address: canonical(address) };
}

export function parseProxyHeader(bytes: Buffer): Header {
  const mayBegin = (start: Buffer): boolean => bytes.subarray(0, start.length).equals(start.subarray(0, bytes.length));
  if (mayBegin(V1_START)) return parseVersion1(bytes);
  return mayBegin(V2_START) ? parseVersion2(bytes) : 'invalid';
}

/** Takes the header off the socket and leaves what follows unread. Without a valid one, the socket is destroyed. */
export function readProxyHeader(socket: Socket, done: (header: { address?: string } | 'invalid') => void): void {
  let bytes = Buffer.alloc(0);
  const timer = setTimeout(refuse, PATIENCE_MS).unref();
  function refuse(): void {
    socket.destroy();
    done('invalid');
  }
  function read(chunk: Buffer): void {
    bytes = Buffer.concat([bytes, chunk]);
    const header = parseProxyHeader(bytes);
    if (header === 'unfinished') return;
    clearTimeout(timer);
    socket.pause().off('data', read).off('end', hangUp);
    if (header === 'invalid') return refuse();
    socket.unshift(bytes.subarray(header.length));
    done(header);
  }
  const hangUp = (): void => void socket.destroy();
  socket.on('data', read).on('end', hangUp).on('error', hangUp);
  socket.once('close', () => clearTimeout(timer));
}

/** An address, or a range such as `10.0.0.0/8`. */
export function isAddressRange(text: string): boolean {
  const [, address = '', prefix = '0'] = /^([\w.:]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIPv4(address) ? 32 : 128);
}

export function addressMatcher(ranges: readonly string[]): (address: string) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [address = '', prefix] of ranges.map((range) => range.split('/'))) {
    if (prefix === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return (address) => ranges.length > 0 && list.check(address, familyOf(address));
}
