import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import type { AreaDef } from '../../engine/index.ts';
import { decode } from '../../formats/decode.ts';
import { isAreaList } from '../../formats/names.ts';
import type { Report } from '../../protocol/control.ts';
import { bundledAreas } from '../world-files.ts';

const realOf = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);

/** The area's file, unless a link or a list leads out of the world's folders to it. */
async function locate(paths: readonly string[], { source }: AreaDef): Promise<string | undefined> {
  for (const path of paths.length > 0 ? paths : [bundledAreas()]) {
    if (path === source.file) return realOf(path);
    const folder = await realOf(isAreaList(path) ? dirname(path) : path);
    const file = folder && (await realOf(resolve(folder, source.file)));
    if (file?.startsWith(`${folder}${sep}`)) return file;
  }
  return undefined;
}

export async function sourceOf(paths: readonly string[], area: AreaDef): Promise<Report> {
  const { file } = area.source;
  const path = await locate(paths, area);
  if (!path) return { ok: false, lines: [`${file} is not in the world's folder.`] };
  const bytes = await readFile(path);
  const decoded = decode(bytes);
  if (!('text' in decoded)) return { ok: false, lines: [`${file} cannot be shown as text.`] };
  const fingerprint = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  return { ok: true, lines: [], source: { file, text: decoded.text, fingerprint } };
}
