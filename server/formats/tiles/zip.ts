import { inflateRawSync } from 'node:zlib';
import { codeOf } from '../../protocol/errors.ts';

// Just enough of the zip format to unpack a workbook within a limit, which the workbook library cannot do.

const ENTRY = { mark: 0x04034b50, size: 30 };
const LISTING = { mark: 0x02014b50, size: 46 };
const END = { mark: 0x06054b50, size: 22 };
const STORED = 0;

export type Parts = Map<string, Buffer>;

export function isZip(bytes: Buffer): boolean {
  return bytes.length >= 4 && bytes.readUInt32LE(0) === ENTRY.mark;
}

function unpackParts(zip: Buffer, isWanted: (name: string) => boolean, limit: number): Parts | 'too large' {
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  const parts: Parts = new Map();
  let [at, left] = [zip.readUInt32LE(end + 16), limit];
  for (let count = zip.readUInt16LE(end + 10); count > 0; count--) {
    const [method, packedSize, size] = [
      zip.readUInt16LE(at + 10),
      zip.readUInt32LE(at + 20),
      zip.readUInt32LE(at + 24),
    ];
    const [nameEnd, entry] = [at + LISTING.size + zip.readUInt16LE(at + 28), zip.readUInt32LE(at + 42)];
    const name = zip.toString('utf8', at + LISTING.size, nameEnd);
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    if (!isWanted(name)) continue;
    // The largest size stands for one that is given elsewhere.
    if (size > left && size !== 0xffffffff) return 'too large';
    const start = entry + ENTRY.size + zip.readUInt16LE(entry + 26) + zip.readUInt16LE(entry + 28);
    const packed = zip.subarray(start, start + packedSize);
    const part = method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: left + 1 });
    left -= Math.max(part.length, size === 0xffffffff ? 0 : packed.length);
    if (left < 0) return 'too large';
    parts.set(name, part);
  }
  return parts;
}

/** Stops at `limit` bytes in all, whatever sizes the archive claims. */
export function unpack(
  zip: Buffer,
  isWanted: (name: string) => boolean,
  limit: number,
): Parts | 'too large' | 'damaged' {
  try {
    return unpackParts(zip, isWanted, limit);
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? 'too large' : 'damaged';
  }
}

function record({ mark, size }: typeof ENTRY, numbers: Readonly<Record<number, number>>): Buffer {
  const bytes = Buffer.alloc(size);
  bytes.writeUInt32LE(mark);
  for (const [at, value] of Object.entries(numbers)) bytes.writeUInt32LE(value, Number(at));
  return bytes;
}

/** An archive without compression or checksums. */
export function pack(parts: Parts): Buffer {
  const entries: Buffer[] = [];
  const listings: Buffer[] = [];
  let offset = 0;
  for (const [path, part] of parts) {
    const name = Buffer.from(path);
    entries.push(record(ENTRY, { 18: part.length, 22: part.length, 26: name.length }), name, part);
    listings.push(record(LISTING, { 20: part.length, 24: part.length, 28: name.length, 42: offset }), name);
    offset += ENTRY.size + name.length + part.length;
  }
  const listing = Buffer.concat(listings);
  // The count is given twice, in two bytes each.
  return Buffer.concat([...entries, listing, record(END, { 8: parts.size * 0x10001, 12: listing.length, 16: offset })]);
}
