import type { BuildDetails } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';

/** Why a request cannot be met, in words for whoever made it. */
export class Refused extends Error {
  readonly report: Report;

  constructor(why: string, details: BuildDetails = {}) {
    super(why);
    this.report = { ok: false, lines: [why], ...details };
  }
}

/** A full disk or a folder that is read-only is the owner's to mend, and no fault of the server's. */
export function asReport(error: unknown): Report {
  if (error instanceof Refused) return error.report;
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  return { ok: false, lines: [`The world's files could not be read or written: ${error.message}`] };
}
