export const DO_GMCP = [255, 253, 201];

export function gmcpBytes(message: string | readonly number[]) {
  return [255, 250, 201, ...Buffer.from(message), 255, 240];
}

/** The bodies of the messages with this exact name, in a stream of telnet bytes. */
export function gmcpIn(raw: Buffer, name: string) {
  return [...raw.toString('latin1').matchAll(/\xff\xfa\xc9([\w.]+) ?([^\xff]*)\xff\xf0/g)]
    .filter((found) => found[1] === name)
    .map((found) => (found[2] ? JSON.parse(Buffer.from(found[2], 'latin1').toString()) : undefined));
}
