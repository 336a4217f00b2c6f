import { z } from 'zod';
import type { Panel, PanelKind } from '../../protocol/panels.ts';
import type { ConnectionListener, SharedView } from '../connection.ts';
import { parseJson } from '../parse-json.ts';
import { TokenBucket } from '../sessions/token-bucket.ts';
import type { GmcpCarrier, GmcpHandler } from '../telnet/setup.ts';
import { GmcpLogin } from './login.ts';
import { message, moduleOf, panelMessage, viewMessage } from './messages.ts';
import { Supports } from './modules.ts';

/** More are ignored: a short question can have a long answer. */
const MESSAGES_PER_SECOND = 100;

const FAREWELLS = { final: 'Goodbye.', retry: 'The server cannot take you just now. Try again later.' } as const;

const entriesSchema = z.array(z.unknown()).transform((entries) => entries.filter((each) => typeof each === 'string'));

/** GMCP for one client. A message that is unknown or broken is ignored, and none is ever logged. */
export class Gmcp implements GmcpHandler {
  readonly #carrier: GmcpCarrier;
  readonly #listener: ConnectionListener;
  readonly #login: GmcpLogin;
  readonly #supports = new Supports();
  readonly #allowance = new TokenBucket(MESSAGES_PER_SECOND);
  /** The latest message for each panel that the client takes. */
  readonly #latest = new Map<PanelKind, string>();
  #panels: readonly PanelKind[] = [];

  constructor(carrier: GmcpCarrier, listener: ConnectionListener, mapUrl: string | undefined) {
    this.#carrier = carrier;
    this.#listener = listener;
    this.#login = new GmcpLogin(carrier, listener);
    if (mapUrl) carrier.send(message('Client.Map', { url: mapUrl }));
    this.#askForPanels();
  }

  receive(text: string): void {
    if (this.#allowance.take(performance.now()) > 0) return;
    const [, name = '', body = ''] = /^\s*([\w.]*)(.*)$/s.exec(text) ?? [];
    switch (name.toLowerCase()) {
      case 'core.ping':
        return this.#carrier.send('Core.Ping');
      case 'core.supports.set':
        return this.#changeSupports('set', body);
      case 'core.supports.add':
        return this.#changeSupports('add', body);
      case 'core.supports.remove':
        return this.#changeSupports('remove', body);
      case 'char.login.credentials':
        return this.#login.receive(body);
      case 'char.items.inv':
        return this.#repeat('items');
      case 'char.items.room':
        return this.#repeat('here');
    }
  }

  show(shared: SharedView): void {
    this.#login.show(shared.view);
    const module = moduleOf(shared.view);
    if (module && this.#supports.has(module)) this.#carrier.send(shared.encoded('gmcp', viewMessage));
  }

  panel(panel: Panel): void {
    const text = this.#panels.includes(panel.kind) ? panelMessage(panel) : undefined;
    // A panel may change in a part that GMCP leaves out. Mappers count on Room.Info with every look.
    if (!text || (panel.kind !== 'location' && text === this.#latest.get(panel.kind))) return;
    this.#latest.set(panel.kind, text);
    this.#carrier.send(text);
  }

  prompt(): void {
    this.#login.replyEnded();
  }

  loggedIn(): void {
    this.#login.loggedIn();
  }

  closing(how: 'final' | 'retry'): void {
    this.#carrier.send(message('Core.Goodbye', FAREWELLS[how]));
  }

  switchedOff(): void {
    this.#listener.wants([]);
  }

  #changeSupports(how: 'set' | 'add' | 'remove', body: string): void {
    const entries = parseJson(body, entriesSchema);
    if (!entries) return;
    const hadLogin = this.#supports.has('char.login');
    this.#supports[how](entries);
    if (!hadLogin && this.#supports.has('char.login')) this.#login.offer();
    this.#askForPanels();
  }

  #askForPanels(): void {
    const { panels } = this.#supports;
    if (panels.join() === this.#panels.join()) return;
    this.#panels = panels;
    this.#latest.clear();
    this.#listener.wants(panels);
  }

  #repeat(kind: PanelKind): void {
    const text = this.#latest.get(kind);
    if (text) this.#carrier.send(text);
  }
}
