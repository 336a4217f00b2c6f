import { isDeepStrictEqual } from 'node:util';
import type { TraitKey } from '../../../engine/traits.ts';
import { isMapping } from '../../../engine/written.ts';
import type { AreaEdit } from '../../../protocol/building.ts';
import { YamlFile } from '../yaml.ts';
import { applyEdit } from './apply.ts';
import { Draft, Refusal } from './draft.ts';
import { Splicer } from './splice.ts';

export type Edited = { readonly text: string } | { readonly refused: string };

const SHARED =
  'That part of the file is shared with another through an anchor (&name) and an alias (*name), so the change ' +
  'would not stay in one place. Make it in the file itself.';
const UNUSUAL =
  'That part of the file is laid out in a way that cannot be changed safely. Change it in the file itself.';

function means(text: string, wanted: unknown): boolean {
  const loaded = new YamlFile(text).load();
  return 'data' in loaded && isDeepStrictEqual(loaded.data ?? {}, wanted);
}

/**
 * A native area's text with all of these edits made, and every other line as it was. Given the rules' `traits`, it
 * also refuses keys and values that the format does not allow; otherwise those are left for the reader to find.
 */
export function applyEdits(
  text: string,
  areaId: string,
  edits: readonly AreaEdit[],
  traits?: readonly TraitKey[],
): Edited {
  const loaded = new YamlFile(text).load();
  if ('faults' in loaded) {
    const faults = loaded.faults.slice(0, 1).map(({ line, message }) => `Line ${line}: ${message}`);
    return { refused: [`The file of ${areaId} must be mended first.`, ...faults].join(' ') };
  }
  const before = loaded.data ?? {};
  if (!isMapping(before)) return { refused: `The file of ${areaId} does not hold an area.` };

  const draft = new Draft(areaId, before);
  try {
    for (const edit of edits) applyEdit(draft, edit, traits);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
  if (isDeepStrictEqual(before, draft.area)) return { text };

  const splicer = new Splicer(text, draft.origins);
  // A block of text would swallow an indented comment below it, which a quoted line does not.
  for (const style of ['tidy', 'one-line'] as const) {
    const edited = splicer.spliced(before, draft.area, style);
    if (means(edited, draft.area)) return { text: edited };
  }
  return { refused: splicer.hasAliases() ? SHARED : UNUSUAL };
}
