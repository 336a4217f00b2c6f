import type { KeptDef } from '../../../engine/definitions.ts';
import type { Page } from './page.ts';

/** Keeps each record on the area as it was written. */
function keepRecords(page: Page, noun: string, pass: () => void): void {
  const { draft } = page;
  const read = (vnum: number, start: number): { record: KeptDef; kept?: KeptDef[] } => {
    const body = draft.scanner.position;
    pass();
    while (!page.isAtRecordEnd) page.row(`the rest of the ${noun}`);
    draft.tally(start, `${noun}s are kept, but not yet run`, String(vnum));
    return {
      record: { name: `${noun} ${vnum}`, text: draft.scanner.text.slice(body, draft.scanner.position).trimEnd() },
    };
  };
  page.records(noun, read, ({ record }) => draft.kept.push(record));
}

export function readTriggers(page: Page): void {
  keepRecords(page, 'trigger', () => {
    page.string('the name');
    page.row("the trigger's kind").number('what it is attached to');
    for (const what of ['the argument', 'the script']) page.string(what);
  });
}

export function readQuests(page: Page): void {
  keepRecords(page, 'quest', () => {
    for (const what of ['name', 'summary', 'briefing', 'words of success', 'words of failure'])
      page.string(`the ${what}`);
    page.row("the quest's numbers").number('the kind of quest');
  });
}
