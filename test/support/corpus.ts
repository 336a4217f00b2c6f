import { join } from 'node:path';
import { describe } from 'vitest';

const folder = process.env.MUDWRIGHT_CORPUS;

export const corpusPath = (...parts) => join(folder ?? '', ...parts);

/** Tests of real files that are not part of the project. With MUDWRIGHT_CORPUS set, a missing file fails them. */
export function describeWithCorpus(name, body) {
  describe.skipIf(!folder)(folder ? name : `${name} (skipped: MUDWRIGHT_CORPUS is not set)`, body);
}
