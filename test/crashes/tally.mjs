const FATES = ['acknowledged', 'cut off, happened', 'cut off, did not'];
const KILLS = { world: 'of the world', both: 'of both processes', starting: 'more of a world that was starting again' };

/** What a run has done and checked. */
export class Tally {
  kills = { world: 0, both: 0, starting: 0 };
  /** By kind of action, a count for each of the fates. */
  actions = new Map();
  /** Lines that were cut off, and whose player was then told truly whether they took effect. */
  verdicts = 0;
  failedSaves = 0;

  note(kind, fate) {
    const counts = this.actions.get(kind) ?? Object.fromEntries(FATES.map((each) => [each, 0]));
    counts[fate]++;
    this.actions.set(kind, counts);
  }

  total(fate) {
    return [...this.actions.values()].reduce((sum, counts) => sum + counts[fate], 0);
  }

  toString() {
    const row = (label, cells) => label.padEnd(14) + cells.map((cell) => String(cell).padStart(20)).join('');
    const kills = Object.entries(KILLS).map(([kind, words]) => `${this.kills[kind]} ${words}`);
    const kinds = [...this.actions.keys()].toSorted((a, b) => a.localeCompare(b));
    return [
      this.failedSaves > 0 ? `Failures to save: ${this.failedSaves}.` : `Kills: ${kills.join(', ')}.`,
      row('action', FATES),
      ...kinds.map((kind) => row(kind, Object.values(this.actions.get(kind)))),
      row(
        'all',
        FATES.map((fate) => this.total(fate)),
      ),
      `Players were told truly what became of ${this.verdicts} lines that were cut off.`,
    ].join('\n');
  }
}
