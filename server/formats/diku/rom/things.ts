import type { DefId, ThingDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { byPrefix, hyphenated } from '../names.ts';

/** The three strings that open both a mobile and an object. */
export function readNames(draft: Draft, id: DefId): ThingDef {
  const keywords = draft.keywords('the keywords').flatMap((keyword) => keyword.split(' '));
  const name = draft.name('the short description');
  return { id, keywords, name, roomLine: draft.text('the long description') };
}

/** By the start of its name or, as ROM 2.3 writes it, by its number. A word that names none is kept. */
export function choiceOf<Name extends string>(
  draft: Draft,
  kind: string,
  word: string,
  known: readonly (Name | undefined)[],
): Name | undefined {
  const found = /^\d+$/.test(word) ? known[Number(word)] : byPrefix(word, known);
  if (found === undefined && !/^(?:|none|hit|\(null\))$/i.test(word)) {
    draft.kept.push({ name: kind, text: word });
    draft.tally(draft.scanner.position, `an unknown ${kind} is kept, and the usual one is used`, word);
  }
  return found;
}

export function materialOf(word: string): Pick<ThingDef, 'material'> {
  const material = hyphenated(word);
  return ['', '0', 'oldstyle', 'unknown'].includes(material) ? {} : { material };
}
