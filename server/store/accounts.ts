import type { AccountChanges, AccountRow } from './rows.ts';

export function accountKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** All accounts, in memory. Their changes go into the same transaction as the world's. */
export class Accounts {
  readonly #byKey: Map<string, AccountRow>;
  readonly #changed = new Set<string>();
  readonly #guests: Set<string>;

  constructor(rows: readonly AccountRow[]) {
    this.#byKey = new Map(rows.map((row) => [row.key, row]));
    this.#guests = new Set(rows.filter(({ guest }) => guest).map(({ key }) => key));
  }

  /** Their keys. */
  get guests(): ReadonlySet<string> {
    return this.#guests;
  }

  find(name: string): AccountRow | undefined {
    return this.#byKey.get(accountKey(name));
  }

  get hasAdmin(): boolean {
    return [...this.#byKey.values()].some(({ role }) => role === 'admin');
  }

  add(fields: Pick<AccountRow, 'name' | 'role' | 'guest' | 'secretHash' | 'imported'>): AccountRow {
    if (this.find(fields.name)) throw new Error(`The name ${fields.name} is taken.`);
    return this.#put({
      key: accountKey(fields.name),
      character: undefined,
      createdAt: Date.now(),
      tokens: [],
      ...fields,
    });
  }

  update(name: string, fields: Partial<Omit<AccountRow, 'key' | 'name'>>): AccountRow {
    const account = this.find(name);
    if (!account) throw new Error(`There is no account called ${name}.`);
    return this.#put({ ...account, ...fields });
  }

  remove({ key }: AccountRow): void {
    this.#byKey.delete(key);
    this.#guests.delete(key);
    this.#changed.add(key);
  }

  get hasChanges(): boolean {
    return this.#changed.size > 0;
  }

  takeChanges(): AccountChanges {
    const keys = [...this.#changed];
    this.#changed.clear();
    return {
      written: keys.flatMap((key) => this.#byKey.get(key) ?? []),
      removed: keys.filter((key) => !this.#byKey.has(key)),
    };
  }

  #put(account: AccountRow): AccountRow {
    this.#byKey.set(account.key, account);
    if (account.guest) this.#guests.add(account.key);
    else this.#guests.delete(account.key);
    this.#changed.add(account.key);
    return account;
  }
}
