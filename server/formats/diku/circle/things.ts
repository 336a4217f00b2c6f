import type { ThingDef } from '../../../engine/definitions.ts';
import type { Page } from './page.ts';
import type { Row } from './row.ts';
import { AFFECTS, TBA_AFFECTS } from './tables.ts';

/** The three strings that open both a mobile and an object. */
export function readNames(page: Page, vnum: number): ThingDef {
  const keywords = page.keywords('the keywords').flatMap((keyword) => keyword.split(' '));
  const name = page.name('the short description');
  return { id: page.draft.idOf(vnum), keywords, name, roomLine: page.text('the long description') };
}

/** Written as four sets, they are tbaMUD's, which are one bit higher. */
export function readAffects(row: Row, sets: number): string[] {
  return row
    .flags('the affects', sets > 1 ? TBA_AFFECTS : AFFECTS, sets)
    .flatMap((flag) => (flag === 'detect-alignment' ? ['detect-evil', 'detect-good'] : flag));
}
