import type { Panel } from '../../protocol/panels.ts';
import type { Preferences, Prompt } from '../../protocol/views.ts';
import type { Connection, SharedView } from '../connection.ts';

/**
 * Hands a connection its views in runs, just before anything else happens to it. In a crowd, visiting each
 * listener's screen for each sentence costs several times as much, most of it in waiting for memory.
 */
export class Gathering implements Connection {
  readonly #inner: Connection;
  #views: SharedView[] | undefined;

  constructor(inner: Connection) {
    this.#inner = inner;
  }

  get client(): Connection['client'] {
    return this.#inner.client;
  }

  get address(): string {
    return this.#inner.address;
  }

  show(view: SharedView): void {
    if (this.#views) this.#views.push(view);
    else this.#views = [view];
  }

  prompt(prompt: Prompt): void {
    this.#caughtUp().prompt(prompt);
  }

  updatePrompt(prompt: Prompt): void {
    this.#caughtUp().updatePrompt?.(prompt);
  }

  panel(panel: Panel): void {
    this.#caughtUp().panel?.(panel);
  }

  loggedIn(name: string, token: string | undefined): void {
    this.#caughtUp().loggedIn(name, token);
  }

  setPreferences(preferences: Preferences): void {
    this.#caughtUp().setPreferences(preferences);
  }

  flush(): void {
    this.#caughtUp().flush();
  }

  close(how: 'final' | 'retry'): void {
    this.#caughtUp().close(how);
  }

  #caughtUp(): Connection {
    const views = this.#views;
    this.#views = undefined;
    if (views) for (const view of views) this.#inner.show(view);
    return this.#inner;
  }
}
