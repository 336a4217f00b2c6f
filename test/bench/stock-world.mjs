import { join } from 'node:path';

/** The folder of ROM's own areas, which is not part of the project. Without it, the scenario says so. */
export function stockWorld(report) {
  const corpus = process.env.MUDWRIGHT_CORPUS;
  if (!corpus) report.figure('skipped: MUDWRIGHT_CORPUS is not set');
  return corpus && join(corpus, 'areas', 'rom24');
}
