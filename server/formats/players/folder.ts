import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '../decode.ts';
import { looksLikePlayer, PLAYER_LIMITS, readPlayer, type Damage, type SavedPlayer } from './index.ts';

const BACKUP = /(?:\.(?:bak|old|orig|tmp)|~)$/i;
/** ROM calls a file after its player, and may have packed it. */
const PLAYERS_NAME = /^\p{Lu}\p{Ll}+(?:\.gz)?$/u;
const TOO_LARGE = `the file is larger than ${PLAYER_LIMITS.bytes / 1024 / 1024} MB, the most that one player can be.`;

/** A folder's files and those of its subfolders of one letter, by which some servers sort players. Or the one file. */
export function playerFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => {
      const inner = join(path, entry.name);
      return entry.isDirectory() && entry.name.length === 1 ? playerFiles(inner) : [inner];
    })
    .toSorted();
}

function textOf(path: string): ReturnType<typeof decode> | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    if (stats.size > PLAYER_LIMITS.bytes) return { refusal: TOO_LARGE };
    const bytes = readFileSync(path);
    return decode(path.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: PLAYER_LIMITS.bytes }) : bytes);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { refusal: error instanceof RangeError ? TOO_LARGE : `the file cannot be read (${error.message}).` };
  }
}

/** Undefined for a backup, or for something that neither its name nor its content shows to be a player. */
export function readPlayerFile(path: string): SavedPlayer | Damage | undefined {
  const found = BACKUP.test(path) ? undefined : textOf(path);
  if (!found) return undefined;
  if ('text' in found && looksLikePlayer(found.text)) return readPlayer(found.text);
  if (!PLAYERS_NAME.test(basename(path))) return undefined;
  if ('refusal' in found) return { line: 1, cause: found.refusal };
  return found.text.trim() === '' ? { line: 1, cause: 'the file is empty.' } : readPlayer(found.text);
}
