import type { KeptDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { Misreading } from '../scanner.ts';

const NUMBER_NEXT = /[\d+-]/;

export const isNumberNext = ({ scanner }: Draft): boolean => NUMBER_NEXT.test(scanner.peek());

export function keepRestOfLine(draft: Draft): void {
  const start = draft.scanner.position;
  const rest = draft.scanner.restOfLine().trim();
  if (rest !== '') draft.keep(start, 'trailing values', 'values', rest);
}

/**
 * Reads a record's numbers, wherever their lines break. If there prove to be more than the layout has, it reads them
 * again by lines, since servers add values of their own at the end of any. `read` calls `endLine` after each line.
 */
export function readNumbers<Result>(draft: Draft, read: (endLine: () => void) => Result): Result {
  const { scanner } = draft;
  const start = scanner.position;
  try {
    const result = read(() => {});
    if (!isNumberNext(draft)) return result;
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
  }
  scanner.position = start;
  return read(() => keepRestOfLine(draft));
}

/** Numbers that the file's own server passed over. They are part of the layout, so nobody is warned. */
export function unused(written: string): { kept?: KeptDef[] } {
  return /[1-9]/.test(written) ? { kept: [{ name: 'unused', text: written.trim().replace(/\s+/g, ' ') }] } : {};
}
