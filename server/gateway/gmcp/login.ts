import { z } from 'zod';
import { plain } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import type { ConnectionListener } from '../connection.ts';
import { parseJson } from '../parse-json.ts';
import type { GmcpCarrier } from '../telnet/setup.ts';
import { message } from './messages.ts';

const credentialsSchema = z.object({ account: z.string().trim().default(''), password: z.string().trim().default('') });
const ACCOUNT = /^[^\s\p{C}]{1,64}$/u;
const PASSWORD = /^[^\p{Cc}\u2028\u2029]{1,1024}$/u;

/**
 * Char.Login. It types the one-line login for the client, so the same checks and the same throttle apply. That line
 * is sent only as the answer to the greeting: anywhere else it could become speech, or somebody's new password.
 */
export class GmcpLogin {
  readonly #carrier: GmcpCarrier;
  readonly #listener: ConnectionListener;
  #stage: 'out' | 'asking' | 'in' = 'out';
  #waitingLine: string | undefined;
  #refusal: string | undefined;

  constructor(carrier: GmcpCarrier, listener: ConnectionListener) {
    this.#carrier = carrier;
    this.#listener = listener;
  }

  offer(): void {
    if (this.#stage === 'out') this.#carrier.send(message('Char.Login.Default', { type: ['password-credentials'] }));
  }

  receive(body: string): void {
    const credentials = parseJson(body, credentialsSchema);
    // A client with nothing stored sends `{}`, and its player logs in by typing.
    if (!credentials || credentials.account + credentials.password === '' || this.#stage === 'asking') return;
    const { account, password } = credentials;
    if (this.#stage === 'in') return this.#fail('You are logged in already.');
    if (!ACCOUNT.test(account) || !PASSWORD.test(password)) return this.#fail('That is not a name and a password.');
    this.#waitingLine = `connect ${account} ${password}`;
    this.#submit();
  }

  show(view: View): void {
    if (this.#stage === 'asking' && view.kind === 'sentence') this.#refusal = plain(view.text);
  }

  replyEnded(): void {
    if (this.#stage !== 'asking') return this.#submit();
    this.#stage = 'out';
    this.#fail(this.#refusal ?? 'The login did not go through.');
  }

  loggedIn(): void {
    if (this.#stage === 'asking') this.#carrier.send(message('Char.Login.Result', { success: true }));
    else if (this.#waitingLine) this.#fail('You are logged in already.');
    this.#stage = 'in';
    this.#waitingLine = undefined;
  }

  #submit(): void {
    const line = this.#waitingLine;
    const prompt = line && this.#listener.openPrompt();
    if (!line || !prompt) return;
    this.#waitingLine = undefined;
    if (prompt.secret || !/\bname\b/.test(prompt.text)) return this.#fail('Finish the login that you began by typing.');
    this.#stage = 'asking';
    this.#refusal = undefined;
    this.#listener.line(line);
  }

  #fail(why: string): void {
    this.#carrier.send(message('Char.Login.Result', { success: false, message: why }));
  }
}
