import { Bot, textOf } from '../../dist/clients/bot/index.js';
import { DEED } from './actions.mjs';

const PATIENCE_MS = 120_000;
const PASSWORD = 'long-enough';

/**
 * One character on a real WebSocket. It goes by what it is shown and not by prompts, of which a restart adds one.
 */
export class Player {
  /** All that it was shown since it last typed. */
  heard = [];
  /** How many deeds it has seen each player do. */
  witnessed = new Map();
  #bot;
  #wake;

  constructor(name) {
    this.name = name;
  }

  /** The first time, this makes the character. After that, its token must have outlived every kill. */
  async connect(webPort) {
    const token = this.#bot?.token;
    this.#bot = await Bot.connect(`ws://127.0.0.1:${webPort}/ws`, { token, timeoutMs: PATIENCE_MS });
    if (!token) await this.#bot.ask(`create ${this.name} ${PASSWORD}`);
    if (this.#bot.name !== this.name) throw new Error(`${this.name} could not log in.`);
    this.#bot.listen((event) => event.type === 'view' && this.#see(event.view));
  }

  get closed() {
    return this.#bot?.closed;
  }

  type(line) {
    this.heard = [];
    this.#send(line);
  }

  /** Resolves with the line that matches, or with nothing once `signal` is aborted. A refusal is a failure. */
  reply(wanted, signal) {
    return new Promise((resolve, reject) => {
      const end = (settle, value) => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
        this.#wake = undefined;
        settle(value);
      };
      const giveUp = () => end(resolve, undefined);
      const fail = (why) => end(reject, new Error(`${this.name} waited for ${wanted}, but ${why}`));
      const timer = setTimeout(() => fail(`heard only:\n${this.heard.join('\n')}`), PATIENCE_MS).unref();
      signal?.addEventListener('abort', giveUp);
      this.#wake = (text, topic) => {
        if (wanted.test(text)) end(resolve, text);
        else if (topic === 'refusal') fail(`was refused: ${text}`);
      };
    });
  }

  /** Adds to what was heard. Replies keep their order, so that of any earlier line has come by then. */
  ask(line, wanted) {
    this.#send(line);
    return this.reply(wanted);
  }

  /** For a notice, which answers no line. */
  until(words) {
    return this.#bot.until(words);
  }

  #send(line) {
    // A kill may cut any line off.
    this.#bot.ask(line).catch(() => undefined);
  }

  #see(view) {
    if (view.kind !== 'sentence' && view.kind !== 'list') return;
    const text = textOf(view);
    const [, subject] = DEED.exec(text) ?? [];
    const doer = subject === 'You' ? this.name : subject;
    if (doer) this.witnessed.set(doer, (this.witnessed.get(doer) ?? 0) + 1);
    this.heard.push(text);
    this.#wake?.(text, view.topic);
  }
}
