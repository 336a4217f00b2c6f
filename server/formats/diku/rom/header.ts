import { plain } from '../../../protocol/text.ts';
import type { Draft } from '../draft.ts';

const LEVEL_RANGE = /^\{[^{}]*\}/;

/** The braces around a range of levels are no colour code. */
function readCredits(draft: Draft): void {
  const written = draft.scanner.string('the credits').replace(/\s+/g, ' ');
  const range = LEVEL_RANGE.exec(written)?.[0] ?? '';
  const credits = (range + plain(draft.markup(written.slice(range.length)))).trim();
  if (credits !== '' && credits !== '(null)') draft.header.credits = credits;
}

function readVnums({ scanner, header }: Draft): void {
  header.vnums = [scanner.number('the lowest vnum'), scanner.number('the highest vnum')];
}

export function readHeader(draft: Draft): void {
  draft.scanner.string("the file's name");
  draft.header.name = draft.name("the area's name");
  readCredits(draft);
  readVnums(draft);
}

/** The header that online building writes. Servers add keys of their own, which are passed over. */
export function readKeyedHeader(draft: Draft): void {
  const { scanner, header } = draft;
  for (;;) {
    const key = scanner.match(/[^\s#]\S*|#(?![A-Z$])\S*/y)?.[0].toLowerCase();
    if (key === undefined) throw scanner.unexpected('"End"');
    if (key === 'end') return;
    if (key === 'name') header.name = draft.name("the area's name");
    else if (key === 'builders') header.builders = draft.plainName('the builders');
    else if (key === 'credits') readCredits(draft);
    else if (key === 'vnums') readVnums(draft);
    else if (key === 'security') header.security = scanner.number('the security level');
  }
}
