import type { AuditEntry, Overview } from '../../../../server/protocol/admin.ts';
import type { BuildRequest, Editor } from '../../../../server/protocol/building.ts';
import type { Report } from '../../../../server/protocol/control.ts';

export type Answer<Value> = { readonly value: Value } | { readonly refusal: Report };

const NOT_LOGGED_IN = 401;
const NO_ANSWER: Report = { ok: false, lines: ['The server is not answering. Try again in a moment.'] };

// The server is ours, so these only tell its answers from a proxy's.
const has = (body: unknown, key: string): boolean => typeof body === 'object' && body !== null && key in body;
const isReport = (body: unknown): body is Report => has(body, 'ok') && has(body, 'lines');
const isEditor = (body: unknown): body is Editor => has(body, 'role');
const isOverview = (body: unknown): body is Overview => has(body, 'pulses');
const isAudit = (body: unknown): body is readonly AuditEntry[] => Array.isArray(body);

const reportOf = (answer: Answer<Report>): Report => ('value' in answer ? answer.value : answer.refusal);

/** No call rejects: a lost connection is a refusal like any other. */
export class Api {
  readonly #onLoggedOut: () => void;

  constructor(onLoggedOut: () => void) {
    this.#onLoggedOut = onLoggedOut;
  }

  logIn(name: string, password: string): Promise<Answer<Editor>> {
    return this.#ask('login', isEditor, { name, password });
  }

  async logOut(): Promise<Report> {
    return reportOf(await this.#ask('logout', isReport, {}));
  }

  session(): Promise<Answer<Editor>> {
    return this.#ask('session', isEditor);
  }

  overview(): Promise<Answer<Overview>> {
    return this.#ask('overview', isOverview);
  }

  audit(): Promise<Answer<readonly AuditEntry[]>> {
    return this.#ask('audit', isAudit);
  }

  async build(request: BuildRequest): Promise<Report> {
    return reportOf(await this.#ask('build', isReport, request));
  }

  async #ask<Value>(route: string, fits: (body: unknown) => body is Value, posted?: object): Promise<Answer<Value>> {
    const headers = { 'content-type': 'application/json' };
    try {
      // Relative, so that a proxy may serve the page under any path.
      const address = `admin/api/${route}`;
      const response = await fetch(address, posted && { method: 'POST', headers, body: JSON.stringify(posted) });
      const body: unknown = await response.json();
      if (response.ok && fits(body)) return { value: body };
      if (response.status === NOT_LOGGED_IN) this.#onLoggedOut();
      return { refusal: isReport(body) ? body : NO_ANSWER };
    } catch {
      return { refusal: NO_ANSWER };
    }
  }
}
