import type { DefId, ThingDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { hyphenated } from '../names.ts';

/** The three strings that open both a mobile and an object. */
export function readNames(draft: Draft, id: DefId): ThingDef {
  const keywords = draft.keywords('the keywords').flatMap((keyword) => keyword.split(' '));
  const name = draft.name('the short description');
  return { id, keywords, name, roomLine: draft.text('the long description') };
}

export function materialOf(word: string): Pick<ThingDef, 'material'> {
  const material = hyphenated(word);
  return ['', '0', 'oldstyle', 'unknown'].includes(material) ? {} : { material };
}
