import { plain } from '../../../protocol/text.ts';
import type { Draft } from '../draft.ts';

export function addCredit(draft: Draft, written: string): void {
  const credit = plain(draft.markup(written)).trim().replace(/\s+/g, ' ');
  const { credits } = draft.header;
  if (credit !== '' && credit !== credits) draft.header.credits = credits ? `${credits}; ${credit}` : credit;
}

/** 0 leaves the usual times. */
export function setResetMinutes(draft: Draft, minutes: number): void {
  if (minutes > 0) draft.header.resetMinutes = { empty: minutes, occupied: minutes };
}
