const KEY = 'mudwright.token';

/** The token that resumes this tab's character. Where a browser forbids storage, it lasts until a refresh. */
export class Token {
  #value: string | undefined;

  constructor() {
    try {
      this.#value = sessionStorage.getItem(KEY) ?? undefined;
    } catch {
      this.#value = undefined;
    }
  }

  get value(): string | undefined {
    return this.#value;
  }

  set value(value: string | undefined) {
    this.#value = value;
    try {
      if (value === undefined) sessionStorage.removeItem(KEY);
      else sessionStorage.setItem(KEY, value);
    } catch {
      // The copy in memory still serves for reconnecting.
    }
  }
}
