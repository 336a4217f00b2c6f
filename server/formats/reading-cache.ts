import type { Reading, SourceFile } from './format.ts';

/** Spares the parsing of files that are as they were at the last loading. It goes by content, never by a file's date. */
export class ReadingCache {
  #earlier = new Map<string, Reading>();
  #used = new Map<string, Reading>();

  async recall(file: SourceFile, fingerprint: string, parse: () => Promise<Reading>): Promise<Reading> {
    const { name, id, isExpected, rules, parts = [], programFiles = [] } = file;
    const companions = [rules?.name, parts.map((part) => part.name), [...programFiles].map(([program]) => program)];
    const key = JSON.stringify([fingerprint, name, id, isExpected, companions]);
    const reading = this.#earlier.get(key) ?? (await parse());
    this.#used.set(key, reading);
    return reading;
  }

  /** Ends a loading. */
  forgetUnused(): void {
    this.#earlier = this.#used;
    this.#used = new Map();
  }
}
