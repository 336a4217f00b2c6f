import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import type { AreaDef } from '../engine/definitions.ts';
import { decode } from './decode.ts';
import type { Extensions, Problem } from './format.ts';
import { nativeFormat } from './native/index.ts';
import { fileError } from './problems.ts';

export type { Extensions, Problem } from './format.ts';
export { describeProblem } from './problems.ts';

export interface Loaded {
  readonly areas: AreaDef[];
  readonly problems: Problem[];
  readonly skipped: string[];
}

export function areaIdOfFile(name: string): string {
  return parse(name).name.toLowerCase();
}

export async function readAreas(
  files: readonly { name: string; bytes: Uint8Array }[],
  extensions: Extensions,
): Promise<Loaded> {
  const loaded: Loaded = { areas: [], problems: [], skipped: [] };
  for (const { name, bytes } of files) {
    const decoded = decode(bytes);
    if ('refusal' in decoded) {
      loaded.problems.push(fileError(name, decoded.refusal));
      continue;
    }
    const { area, problems } = await nativeFormat.read({ name, id: areaIdOfFile(name), bytes, ...decoded }, extensions);
    const fingerprint = createHash('sha256').update(bytes).digest('hex');
    if (area) loaded.areas.push({ ...area, source: { file: name, format: nativeFormat.name, fingerprint } });
    loaded.problems.push(...problems);
  }
  return loaded;
}
