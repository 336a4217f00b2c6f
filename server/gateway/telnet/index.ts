import type { Socket } from 'node:net';
import { KEY_EXIT } from '../../protocol/keys.ts';
import type { Preferences, Prompt } from '../../protocol/views.ts';
import { Pacer } from '../../render/index.ts';
import { SharedView, type Connection, type ConnectionLimits, type ConnectionListener } from '../connection.ts';
import { COMMAND, OPTION, type Bytes } from './codes.ts';
import { KeyInput } from './key-input.ts';
import { LineEditor, type LineEvents } from './line-editor.ts';
import { TelnetOptions } from './options.ts';
import { TelnetParser, type TelnetEvents } from './parser.ts';
import { Screen } from './screen.ts';

/** How long a client has to read the last words and hang up, before we do. */
const LINGER_MS = 2000;

/** Speaks telnet on a socket that has just been accepted. The opening offers leave with the first flush. */
export function openTelnet(socket: Socket, limits: ConnectionLimits, listener: ConnectionListener): Connection {
  return new TelnetConnection(socket, limits, listener);
}

class TelnetConnection implements Connection, TelnetEvents, LineEvents {
  readonly client = 'telnet';
  readonly address: string;
  readonly #socket: Socket;
  readonly #limits: ConnectionLimits;
  readonly #listener: ConnectionListener;
  readonly #options = new TelnetOptions();
  readonly #screen = new Screen(this.#options);
  readonly #parser = new TelnetParser(this);
  readonly #pacer = new Pacer((text) => this.#write(text));
  readonly #editor: LineEditor;
  readonly #keys = new KeyInput({
    leavesOnQ: () => !this.#screen.hasOverlay || this.#options.singleKeys !== 'agreed',
    line: (text) => this.#press(text),
  });
  /** What is being read was typed during a star scroll, so the terminal showed it above the prompt. */
  #typedAhead = false;
  #askedIfThere = false;
  #wasInterrupted = false;
  #wasResized = false;

  constructor(socket: Socket, limits: ConnectionLimits, listener: ConnectionListener) {
    this.address = socket.remoteAddress ?? 'unknown';
    this.#socket = socket;
    this.#limits = limits;
    this.#listener = listener;
    this.#editor = new LineEditor(limits.lineLength, this);
    socket.setNoDelay();
    socket.on('data', (chunk: Buffer) => this.#read(chunk));
    socket.on('end', () => this.close());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      this.#pacer.stop();
      this.#keys.reset();
      listener.closed();
    });
  }

  show(view: SharedView): void {
    if (this.#socket.writable) this.#screen.show(view);
  }

  prompt(prompt: Prompt): void {
    if (!this.#socket.writable) return;
    const wasInKeyMode = this.#screen.isInKeyMode;
    this.#screen.prompt(prompt);
    if (this.#screen.isInKeyMode === wasInKeyMode) return;
    // Nothing half typed in one mode carries over to the other.
    this.#editor.eraseLine();
    this.#keys.reset();
  }

  /** A terminal has nowhere to keep a name or a token. */
  loggedIn(): void {}

  setPreferences(preferences: Preferences): void {
    this.#screen.setPreferences(preferences);
  }

  flush(): void {
    this.#pacer.add(this.#screen.take());
  }

  /** Telnet cannot say whether to come back, so both ways of closing are alike. */
  close(): void {
    this.#pacer.add(this.#screen.takeLastWords());
    this.#pacer.skip();
    if (this.#socket.destroyed) return;
    this.#socket.end();
    const timer = setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
    this.#socket.once('close', () => clearTimeout(timer));
  }

  text(bytes: Buffer): void {
    this.#typedAhead = this.#pacer.isPlaying;
    this.#pacer.skip();
    if (!this.#screen.isInKeyMode) return this.#editor.read(bytes);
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
    this.#options.negotiate(verb, option);
    if (before === 'refused' || this.#options.singleKeys !== 'refused') return;
    this.#screen.keysRefused();
    this.flush();
  }

  payload(option: number, bytes: Uint8Array): void {
    this.#options.receive(option, bytes);
    this.#screen.refresh();
    if (option === OPTION.windowSize) this.#wasResized = true;
  }

  payloadTooLong(): void {
    this.#socket.destroy();
  }

  line(text: string): void {
    if (!this.#typedAhead) this.#screen.lineEntered();
    if (this.#socket.writable) this.#listener.line(text);
  }

  lineTooLong(): void {
    if (!this.#typedAhead) this.#screen.lineEntered();
    if (this.#socket.writable) this.#listener.lineTooLong();
  }

  #press(line: string): void {
    if (!this.#socket.writable) return;
    if (line === KEY_EXIT) {
      this.#keys.reset();
      this.#pacer.add(this.#screen.leaveKeyMode());
    }
    this.#listener.line(line);
  }

  /** Telnet's own questions are answered at once, and with one write however many a chunk holds. */
  #read(chunk: Buffer): void {
    if (!this.#socket.writable) return;
    this.#parser.read(chunk);
    // After Ctrl-C telnet throws output away until its timing mark is answered, so that answer must go first.
    if (this.#wasInterrupted && this.#screen.isInKeyMode) this.#press(KEY_EXIT);
    if (this.#wasResized && this.#screen.isInKeyMode) this.flush();
    this.#wasInterrupted = this.#wasResized = false;
    if (!this.#askedIfThere) return this.#write('');
    this.#askedIfThere = false;
    this.show(new SharedView({ kind: 'sentence', topic: 'system', text: 'Yes, the server is here.' }));
    this.flush();
  }

  /** The only way out, so that commands and text stay in order and all that is unread is counted. */
  #write(text: Bytes): void {
    const bytes = this.#options.takeCommands() + text;
    if (bytes === '' || !this.#socket.writable) return;
    this.#socket.write(bytes, 'latin1');
    if (this.#socket.writableLength > this.#limits.outputBacklog) this.#socket.destroy();
  }
}
