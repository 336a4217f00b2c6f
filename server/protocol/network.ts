const GROUPS = 8;
const DOTTED = /\d+\.\d+\.\d+\.\d+$/;

/** The eight numbers of a well-formed IPv6 address. */
function groupsOf(address: string): number[] {
  const inHex = address.replace(/%.*/, '').replace(DOTTED, (dotted) => {
    const [a = 0, b = 0, c = 0, d = 0] = dotted.split('.').map(Number);
    return `${(a * 256 + b).toString(16)}:${(c * 256 + d).toString(16)}`;
  });
  const [head = [], tail = []] = inHex
    .split('::')
    .map((half) => (half === '' ? [] : half.split(':').map((group) => Number.parseInt(group, 16))));
  const gap = Array.from({ length: GROUPS - head.length - tail.length }, () => 0);
  return [...head, ...gap, ...tail];
}

/** An IPv4 client of an IPv6 socket, such as `::ffff:192.0.2.7`, as plain IPv4. Any other address is unchanged. */
export function plainAddress(address: string): string {
  if (!/:ffff:/i.test(address)) return address;
  const groups = groupsOf(address);
  if (groups.slice(0, 6).join() !== '0,0,0,0,0,65535') return address;
  const bytes = groups.slice(6).flatMap((group) => [group >> 8, group & 255]);
  return bytes.join('.');
}

/** What limits count as one address. For IPv6 that is its /64, since one household is given a whole one. */
export function networkOf(address: string): string {
  const plain = plainAddress(address);
  if (!plain.includes(':')) return plain;
  const prefix = groupsOf(plain).slice(0, GROUPS / 2);
  return `${prefix.map((group) => group.toString(16)).join(':')}::/64`;
}
