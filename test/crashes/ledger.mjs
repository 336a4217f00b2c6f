// What should be true, as counts by name: "coins of Ada", "opal with Bea". A change is a list of [name, amount], so
// changes can be added in any order.

export class Ledger {
  #counts = new Map();

  constructor(change = []) {
    this.add(change);
  }

  count(name) {
    return this.#counts.get(name) ?? 0;
  }

  add(change) {
    for (const [name, amount] of change) {
      const count = this.count(name) + amount;
      if (count === 0) this.#counts.delete(name);
      else this.#counts.set(name, count);
    }
  }

  plus(change) {
    return new Ledger([...this.#counts, ...change]);
  }

  /** In words, where `found` is not as this says. */
  differences(found) {
    return [...new Set([...this.#counts.keys(), ...found.#counts.keys()])]
      .filter((name) => this.count(name) !== found.count(name))
      .map((name) => `${name}: should be ${this.count(name)}, but is ${found.count(name)}`);
  }
}

/**
 * Each doubt lists the changes that one unanswered line may have made. Picks one from each, so as to come nearest to
 * what was found. If any differences are left, something was lost, doubled or half done.
 */
export function explain(ledger, doubts, found) {
  const ways = doubts.reduce(
    (sofar, changes) => sofar.flatMap((way) => changes.map((change) => [...way, change])),
    [[]],
  );
  return ways
    .map((changes) => ({ changes, differences: ledger.plus(changes.flat()).differences(found) }))
    .reduce((best, way) => (way.differences.length < best.differences.length ? way : best));
}
