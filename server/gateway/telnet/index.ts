import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { KEY_EXIT } from '../../protocol/keys.ts';
import type { Panel } from '../../protocol/panels.ts';
import { plain } from '../../protocol/text.ts';
import type { Preferences, Prompt, View } from '../../protocol/views.ts';
import { withoutArt } from '../../render/art.ts';
import { Pacer } from '../../render/index.ts';
import { SharedView, type Connection, type ConnectionLimits, type ConnectionListener } from '../connection.ts';
import { COMMAND, OPTION, payload, utf8, type Bytes } from './codes.ts';
import { typedAsUtf8 } from './encoding.ts';
import { Gate } from './gate.ts';
import { KeyInput } from './key-input.ts';
import { LineEditor, type LineEvents } from './line-editor.ts';
import { TelnetOptions } from './options.ts';
import { TelnetParser, type TelnetEvents } from './parser.ts';
import { Screen } from './screen.ts';
import type { GmcpHandler, TelnetSetup } from './setup.ts';
import { Wire } from './wire.ts';

/** How long a client has to read the last words and hang up, before we do. */
const LINGER_MS = 2000;
/** How long each answer about the terminal is awaited, for fear of drawing for a screen reader. */
const PATIENCE_MS = { greetingArt: 400, firstLine: 1000 };

function isGreetingArt(view: View): boolean {
  return view.topic === 'greeting' && view.kind === 'page' && withoutArt(plain(view.text)) !== plain(view.text);
}

/** Speaks telnet on a stream that has just been opened. The opening offers leave with the first flush. */
export function openTelnet(
  stream: Duplex,
  limits: ConnectionLimits,
  listener: ConnectionListener,
  setup: TelnetSetup = {},
): Connection {
  return new TelnetConnection(stream, limits, listener, setup);
}

class TelnetConnection implements Connection, TelnetEvents, LineEvents {
  readonly client = 'telnet';
  readonly address: string;
  readonly #socket: Duplex;
  readonly #wire: Wire;
  readonly #listener: ConnectionListener;
  readonly #setup: TelnetSetup;
  readonly #options: TelnetOptions;
  readonly #screen: Screen;
  readonly #parser = new TelnetParser(this);
  readonly #pacer = new Pacer((text) => this.#write(text));
  readonly #editor: LineEditor;
  readonly #greeting = new Gate(PATIENCE_MS.greetingArt);
  /** An automatic login can come before the client has finished saying what it is. */
  readonly #firstLines = new Gate(PATIENCE_MS.firstLine);
  #keys: KeyInput | undefined;
  /** What is being read was typed during a star scroll, so the terminal showed it above the prompt. */
  #typedAhead = false;
  #hasSpoken = false;
  #askedIfThere = false;
  #wasInterrupted = false;
  #wasResized = false;
  #gmcp: GmcpHandler | undefined;
  /** What is being read has been given an answer that is among the text. */
  #hasAnswer = false;
  #login: readonly [name: string, token: string | undefined] | undefined;

  constructor(socket: Duplex, limits: ConnectionLimits, listener: ConnectionListener, setup: TelnetSetup) {
    this.address = setup.address ?? (socket instanceof Socket ? socket.remoteAddress : undefined) ?? 'unknown';
    this.#setup = setup;
    this.#options = new TelnetOptions(setup);
    this.#screen = new Screen(this.#options);
    this.#socket = socket;
    this.#wire = new Wire(socket, limits.outputBacklog);
    this.#listener = listener;
    this.#editor = new LineEditor(limits.lineLength, this);
    if (socket instanceof Socket) socket.setNoDelay();
    const read = (chunk: Buffer): void => this.#read(chunk);
    if (setup.slowLane) setup.slowLane.follow(socket, read);
    else socket.on('data', read);
    socket.on('end', () => this.#end());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      this.#pacer.stop();
      this.#keys?.reset();
      listener.closed();
    });
  }

  show(view: SharedView): void {
    if (!this.#wire.isOpen) return;
    if (!this.#hasSpoken && !this.#options.isKnown && isGreetingArt(view.view)) this.#greeting.close();
    if (this.#greeting.isClosed) return this.#greeting.pass(() => this.show(view));
    this.#gmcp?.show?.(view);
    this.#screen.show(view);
  }

  prompt(prompt: Prompt): void {
    if (!this.#wire.isOpen) return;
    if (this.#greeting.isClosed) return this.#greeting.pass(() => this.prompt(prompt));
    this.#gmcp?.prompt?.(prompt);
    const wasInKeyMode = this.#screen.isInKeyMode;
    this.#screen.prompt(prompt);
    if (this.#screen.isInKeyMode === wasInKeyMode) return;
    // Nothing half typed in one mode carries over to the other.
    this.#editor.eraseLine();
    this.#keys?.reset();
  }

  panel(panel: Panel): void {
    this.#gmcp?.panel?.(panel);
  }

  updatePrompt(prompt: Prompt): void {
    this.#screen.updatePrompt(prompt);
  }

  loggedIn(name: string, token: string | undefined): void {
    this.#screen.mayPage = true;
    this.#login = [name, token];
    this.#gmcp?.loggedIn?.(name, token);
  }

  setPreferences(preferences: Preferences): void {
    this.#screen.setPreferences(preferences);
  }

  flush(): void {
    this.#pacer.add(this.#screen.take());
    if (this.#greeting.isClosed) this.#greeting.pass(() => this.flush());
  }

  close(how: 'final' | 'retry'): void {
    this.#gmcp?.closing?.(how);
    this.#end();
  }

  #end(): void {
    this.#greeting.open();
    this.#firstLines.open();
    this.#pacer.add(this.#screen.takeLastWords());
    this.#pacer.skip();
    if (this.#socket.destroyed) return;
    this.#wire.end();
    const timer = setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
    this.#socket.once('close', () => clearTimeout(timer));
  }

  text(typed: Buffer): void {
    const bytes = typedAsUtf8(typed, this.#screen.charset);
    this.#typedAhead = this.#pacer.isPlaying;
    this.#pacer.skip();
    if (!this.#screen.isInKeyMode) return this.#editor.read(bytes);
    this.#keys ??= new KeyInput({
      leavesOnQ: () => !this.#screen.hasOverlay || this.#options.singleKeys !== 'agreed',
      line: (text) => this.#press(text),
    });
    if (this.#options.singleKeys === 'agreed') return this.#editor.read(this.#keys.read(bytes));
    if (bytes.includes('\n')) {
      this.#screen.lineEntered();
      this.#screen.typedOver();
    }
    this.#editor.read(this.#keys.readLinewise(bytes));
  }

  command(code: number): void {
    if (code === COMMAND.interrupt || code === COMMAND.areYouThere) this.#pacer.skip();
    if (this.#screen.isInKeyMode && code === COMMAND.interrupt) this.#wasInterrupted = true;
    else if (this.#screen.isInKeyMode && code === COMMAND.eraseCharacter) this.#press('key backspace');
    else if (code === COMMAND.eraseCharacter) this.#editor.eraseCharacter();
    else if (code === COMMAND.eraseLine || code === COMMAND.interrupt) this.#editor.eraseLine();
    else if (code === COMMAND.areYouThere) this.#askedIfThere = true;
  }

  negotiation(verb: number, option: number): void {
    const before = this.#options.singleKeys;
    const wasAgreed = this.#options.isAgreed(option);
    this.#options.negotiate(verb, option);
    if (option === OPTION.compression && this.#options.isAgreed(option) !== wasAgreed) this.#switchCompression();
    if (option === OPTION.gmcp) this.#switchGmcp();
    if (before === 'refused' || this.#options.singleKeys !== 'refused') return;
    this.#screen.keysRefused();
    this.flush();
  }

  payload(option: number, bytes: Uint8Array): void {
    if (option === OPTION.gmcp) return this.#gmcp?.receive(Buffer.from(bytes).toString());
    this.#options.receive(option, bytes);
    this.#screen.refresh();
    if (option === OPTION.windowSize) this.#wasResized = true;
  }

  payloadTooLong(): void {
    this.#socket.destroy();
  }

  line(text: string): void {
    if (!this.#typedAhead) this.#screen.lineEntered();
    if (this.#options.isIntroducing) this.#firstLines.close();
    this.#firstLines.pass(() => this.#deliver(text));
  }

  lineTooLong(): void {
    if (!this.#typedAhead) this.#screen.lineEntered();
    if (this.#wire.isOpen) this.#listener.lineTooLong();
  }

  #deliver(line: string): void {
    if (!this.#wire.isOpen) return;
    this.#hasSpoken = true;
    this.#greeting.open();
    this.#listener.stirred?.();
    if (this.#screen.answerPager(line)) this.flush();
    else this.#listener.line(line);
  }

  #switchCompression(): void {
    if (!this.#options.isAgreed(OPTION.compression)) return this.#wire.stopCompressing();
    this.#write('');
    this.#wire.startCompressing();
  }

  #switchGmcp(): void {
    if (!this.#options.isAgreed(OPTION.gmcp)) {
      const handler = this.#gmcp;
      this.#gmcp = undefined;
      handler?.switchedOff?.();
    } else if (!this.#gmcp) {
      this.#gmcp = this.#setup.gmcp?.({ send: (message) => this.#sendGmcp(message) }, this.#listener);
      if (this.#login) this.#gmcp?.loggedIn?.(...this.#login);
    }
  }

  #sendGmcp(message: string): void {
    if (!this.#wire.isOpen || !this.#options.isAgreed(OPTION.gmcp)) return;
    this.#screen.insert(payload(OPTION.gmcp, utf8(message)));
    this.#hasAnswer = true;
  }

  #press(line: string): void {
    if (!this.#wire.isOpen) return;
    if (line === KEY_EXIT) {
      this.#keys?.reset();
      this.#pacer.add(this.#screen.leaveKeyMode());
    }
    this.#listener.line(line);
  }

  /** Telnet's own questions are answered at once, and with one write however many a chunk holds. */
  #read(chunk: Buffer): void {
    if (!this.#wire.isOpen) return;
    this.#hasAnswer = false;
    this.#parser.read(chunk);
    if (this.#greeting.isClosed || this.#firstLines.isClosed) this.#followIntroduction();
    // After Ctrl-C telnet throws output away until its timing mark is answered, so that answer must go first.
    if (this.#wasInterrupted && this.#screen.isInKeyMode) this.#press(KEY_EXIT);
    if (this.#hasAnswer || (this.#wasResized && this.#screen.isInKeyMode)) this.flush();
    this.#wasInterrupted = this.#wasResized = false;
    if (!this.#askedIfThere) return this.#write('');
    this.#askedIfThere = false;
    this.show(new SharedView({ kind: 'sentence', topic: 'system', text: 'Yes, the server is here.' }));
    this.flush();
  }

  #followIntroduction(): void {
    if (this.#options.isKnown) {
      this.#greeting.open();
      this.#firstLines.open();
    } else if (this.#options.isIntroducing) this.#greeting.renew();
  }

  #write(text: Bytes): void {
    this.#wire.write(this.#options.takeCommands() + text);
  }
}
