import type { Draft } from './draft.ts';
import { keywordsIn, tidy } from './prose.ts';
import { attempt, endsEarly } from './sections.ts';

const NEXT_PAGE = /^(?:-?\d+ [^\n~]*~|#\$|#[A-Z]{4,})[ \t]*$/gm;

/** False at the entry that closes the section. */
function readPage(draft: Draft): boolean {
  const { scanner } = draft;
  const start = scanner.start();
  const level = scanner.number('the level');
  const title = scanner.string('the keywords');
  if (title.startsWith('$')) return false;
  // A leading dot protects the first line's indentation.
  const text = draft.markup(tidy(scanner.string('the text').replace(/^\.\n?/, '')));
  const access = level < 0 ? { level: -level - 1, untitled: true } : { level };
  draft.parts.helps.push(draft.from(start, { keywords: keywordsIn(title), text, ...access }));
  return true;
}

export function readHelps(draft: Draft): void {
  const { scanner } = draft;
  let more = true;
  while (more && !endsEarly(draft, '0 $~')) {
    const start = scanner.start();
    if (attempt(draft, 'a help page', () => (more = readPage(draft)))) continue;
    NEXT_PAGE.lastIndex = start + 1;
    scanner.position = NEXT_PAGE.exec(scanner.text)?.index ?? scanner.text.length;
  }
}
