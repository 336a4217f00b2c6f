import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decode } from './decode.ts';
import { readBytes } from './file-system.ts';

const FOLDER = /^m(?:ob|ud)progs?$/i;
const MENTION = /(?:^M[ \t]+\d+|in_file_prog)[ \t]+([^\s~]+)/gim;
const MAY_MENTION = /#MOBPROGS\s+[M*]|in_file_prog/i;

async function textOf(path: string): Promise<string | undefined> {
  if (!(await stat(path)).isFile()) return undefined;
  const { bytes, oversized } = await readBytes(path);
  const decoded = decode(bytes);
  return !oversized && 'text' in decoded ? decoded.text : undefined;
}

/**
 * The texts of the program files that a Merc area names, by name in lower case. Only what the MOBProgs folder beside it
 * lists is opened, so a name cannot lead elsewhere. One that cannot be read is absent, for the area's reader to report.
 */
export async function programFilesOf(path: string, text: string): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  if (!MAY_MENTION.test(text)) return found;
  const wanted = new Set(Array.from(text.matchAll(MENTION), ([, name = '']) => name.toLowerCase()));
  const entriesOf = async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch((): string[] => [])).sort();
  for (const name of (await entriesOf(dirname(path))).filter((entry) => FOLDER.test(entry))) {
    const folder = join(dirname(path), name);
    for (const entry of (await entriesOf(folder)).filter((each) => wanted.has(each.toLowerCase()))) {
      const content = await textOf(join(folder, entry)).catch(() => undefined);
      if (content !== undefined) found.set(entry.toLowerCase(), content);
    }
  }
  return found;
}
