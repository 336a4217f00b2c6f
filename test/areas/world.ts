import { fileURLToPath } from 'node:url';
import { loadAreas } from '../../server/formats/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { scene } from '../support/scene.ts';

export const { areas, problems, skipped } = await loadAreas(
  [fileURLToPath(new URL('../../areas', import.meta.url))],
  standardRules(),
);

/** Ada, just arrived in the bundled world, and her scene. */
export async function newcomer(settings = {}) {
  const s = await scene(undefined, { areas, settings });
  return [s.cast('Ada')[0], s];
}
