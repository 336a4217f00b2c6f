/**
 * The only module that touches telnetlib. It keeps the library's negotiation tables (RFC 1143) and none of its streams
 * or ready-made options: those hang on a bare LF, reorder output, and throw on a short NAWS or GMCP payload.
 */
import { TelnetOption, type OptionHost } from 'telnetlib';
import { clamp } from '../../protocol/numbers.ts';
import { WIDTH_RANGE } from '../../protocol/views.ts';
import { CharsetChoice } from './charset-choice.ts';
import { COMMAND, command, OPTION, payload, type Bytes } from './codes.ts';
import { msspBody } from './mssp.ts';
import type { TelnetSetup } from './setup.ts';
import { TerminalType, type Abilities } from './terminal-type.ts';

/** What we offer to do, and what we ask the client to do. */
const LOCAL: ReadonlySet<number> = new Set([
  OPTION.endOfRecord,
  OPTION.charset,
  OPTION.gmcp,
  OPTION.mssp,
  OPTION.compression,
]);
const REMOTE: ReadonlySet<number> = new Set([OPTION.windowSize, OPTION.terminalType]);

const MOST_ROWS = 200;
/** Six bytes switch an option off and on again, and its opening words may be long. */
const MOST_BEGINNINGS = 20;

const GO_AHEAD = command(COMMAND.goAhead);
const END_OF_RECORD = command(COMMAND.endOfRecord);

/** Stands where telnetlib expects its socket, and gathers the commands that the options write. */
class Outbox implements OptionHost {
  readonly localOptions = LOCAL;
  readonly remoteOptions = REMOTE;
  readonly writer = this;
  pending: Bytes = '';

  writeWill(code: number): void {
    this.pending += command(COMMAND.will, code);
  }
  writeWont(code: number): void {
    this.pending += command(COMMAND.wont, code);
  }
  writeDo(code: number): void {
    this.pending += command(COMMAND.do, code);
  }
  writeDont(code: number): void {
    this.pending += command(COMMAND.dont, code);
  }
  /** An option's state is read when it is needed, so nobody listens for changes. */
  emit(): void {}
}

/** Nothing listens to an option, and the empty tables of listeners would be a fifth of a connection's memory. */
class Option extends TelnetOption {
  protected override _events = undefined;
}

/** An option that we want. telnetlib forgets an unprompted WILL, and acts on an unprompted DO before answering it. */
class WantedOption extends Option {
  offer(): void {
    if (LOCAL.has(this.code)) {
      this.us = 'WANTYES';
      this.socket.writer.writeWill(this.code);
    }
    if (REMOTE.has(this.code)) {
      this.him = 'WANTYES';
      this.socket.writer.writeDo(this.code);
    }
  }

  override handleWill(): void {
    if (this.him === 'NO' && REMOTE.has(this.code)) this.offer();
    super.handleWill();
  }

  override handleDo(): void {
    if (this.us === 'NO' && LOCAL.has(this.code)) this.offer();
    super.handleDo();
  }
}

class WindowSize extends WantedOption {
  width: number | undefined;
  height: number | undefined;

  override subnegotiation(size: Uint8Array): void {
    if (size.length !== 4) return;
    const columns = Buffer.from(size).readUInt16BE(0);
    this.width = columns === 0 ? undefined : clamp(columns, WIDTH_RANGE.min, WIDTH_RANGE.max);
    this.height = Math.min(Buffer.from(size).readUInt16BE(2), MOST_ROWS) || undefined;
  }
}

/** The server's side of an option that is talked over in payloads. Each method returns the payload to send. */
interface Dialogue {
  begin(): Bytes;
  receive?(message: Bytes): Bytes | undefined;
}

class DialogueOption extends WantedOption {
  readonly #outbox: Outbox;
  readonly #dialogue: Dialogue;
  #beginnings = 0;

  constructor(outbox: Outbox, code: number, dialogue: Dialogue) {
    super(outbox, code);
    this.#outbox = outbox;
    this.#dialogue = dialogue;
  }

  begin(): void {
    if (++this.#beginnings > MOST_BEGINNINGS) return;
    this.#outbox.pending += payload(this.code, this.#dialogue.begin());
  }

  override subnegotiation(message: Uint8Array): void {
    const answer = this.#dialogue.receive?.(Buffer.from(message).toString('latin1'));
    if (answer !== undefined) this.#outbox.pending += payload(this.code, answer);
  }
}

/** A compressed stream that has been finished is never started again. */
class Compression extends WantedOption {
  #isSpent = false;

  override handleDo(): void {
    if (this.#isSpent) this.socket.writer.writeWont(this.code);
    else super.handleDo();
  }

  override handleDont(): void {
    this.#isSpent ||= this.enabledLocal;
    super.handleDont();
  }
}

function isOn(option: TelnetOption): boolean {
  return option.enabledLocal || option.enabledRemote;
}

/** Clients acknowledge ECHO late or never, so we announce each change and pay no heed to the answers. */
class Echo extends Option {
  hidden = false;

  override handleDo(): void {
    if (!this.hidden) super.handleDo();
  }
}

export type SingleKeys = 'off' | 'offered' | 'agreed' | 'refused';

/** With ECHO, this makes a client send each key at once. The latest answer counts, as an earlier one may be stale. */
class SuppressGoAhead extends Option {
  state: SingleKeys = 'off';

  override handleDo(): void {
    if (this.state === 'off') super.handleDo();
    else this.state = 'agreed';
  }

  override handleDont(): void {
    if (this.state !== 'off') this.state = 'refused';
  }
}

/** What has been agreed with one client. */
export class TelnetOptions {
  readonly #outbox = new Outbox();
  readonly #echo = new Echo(this.#outbox, OPTION.echo);
  readonly #endOfRecord = new WantedOption(this.#outbox, OPTION.endOfRecord);
  readonly #windowSize = new WindowSize(this.#outbox, OPTION.windowSize);
  readonly #goAhead = new SuppressGoAhead(this.#outbox, OPTION.suppressGoAhead);
  readonly #terminalType = new TerminalType();
  readonly #charsetChoice = new CharsetChoice();
  readonly #known: readonly TelnetOption[];

  constructor({ gmcp, facts, compression }: TelnetSetup) {
    const outbox = this.#outbox;
    const always: TelnetOption[] = [
      this.#echo,
      this.#goAhead,
      this.#endOfRecord,
      this.#windowSize,
      new DialogueOption(outbox, OPTION.terminalType, this.#terminalType),
      new DialogueOption(outbox, OPTION.charset, this.#charsetChoice),
    ];
    this.#known = always.concat(
      gmcp ? new WantedOption(outbox, OPTION.gmcp) : [],
      facts ? new DialogueOption(outbox, OPTION.mssp, { begin: () => msspBody(facts()) }) : [],
      compression ? new Compression(outbox, OPTION.compression) : [],
    );
    for (const option of this.#known) if (option instanceof WantedOption) option.offer();
  }

  /** The window's width, if the client has told it. */
  get width(): number | undefined {
    return this.#windowSize.width;
  }

  get height(): number | undefined {
    return this.#windowSize.height;
  }

  /** What the client has said that it can show. */
  get abilities(): Abilities {
    const { charset } = this.#charsetChoice;
    return { ...this.#terminalType.abilities, ...(charset && { charset }) };
  }

  get hasScrollback(): boolean {
    return this.#terminalType.isMudClient || this.isAgreed(OPTION.gmcp);
  }

  /** The client is partway through saying what it is. */
  get isIntroducing(): boolean {
    return this.#terminalType.isAsking;
  }

  /** The client has said what it is, or that it will not. */
  get isKnown(): boolean {
    return !this.isIntroducing && this.#find(OPTION.terminalType)?.him !== 'WANTYES';
  }

  /** Whether the client has agreed to something that we offered to do. */
  isAgreed(code: number): boolean {
    return this.#find(code)?.enabledLocal ?? false;
  }

  get singleKeys(): SingleKeys {
    return this.#goAhead.state;
  }

  /** The command that offers or withdraws single keys, to be sent in its place among the text. */
  setSingleKeys(to: 'offered' | 'off'): Bytes {
    const was = this.#goAhead.state;
    if ((was === 'off') === (to === 'off')) return '';
    this.#goAhead.state = to;
    return command(to === 'off' ? COMMAND.wont : COMMAND.will, OPTION.suppressGoAhead);
  }

  get promptMark(): Bytes {
    return this.#endOfRecord.enabledLocal ? END_OF_RECORD : GO_AHEAD;
  }

  get typingHidden(): boolean {
    return this.#echo.hidden;
  }

  /** The command that makes typing so, to be sent in its place among the text. Empty if it is so already. */
  setTyping(typing: 'hidden' | 'shown'): Bytes {
    if (this.#echo.hidden === (typing === 'hidden')) return '';
    this.#echo.hidden = typing === 'hidden';
    return command(this.#echo.hidden ? COMMAND.will : COMMAND.wont, OPTION.echo);
  }

  negotiate(verb: number, code: number): void {
    // An unknown option is refused every time. That is also the answer to a timing mark.
    const option = this.#find(code);
    if (!option) {
      if (verb === COMMAND.will) this.#outbox.writeDont(code);
      else if (verb === COMMAND.do) this.#outbox.writeWont(code);
      return;
    }
    const wasOn = isOn(option);
    if (verb === COMMAND.will) option.handleWill();
    else if (verb === COMMAND.wont) option.handleWont();
    else if (verb === COMMAND.do) option.handleDo();
    else option.handleDont();
    if (option instanceof DialogueOption && !wasOn && isOn(option)) option.begin();
    if (code === OPTION.terminalType && !isOn(option)) this.#terminalType.isAsking = false;
  }

  /** A payload for an option that is off is ignored. */
  receive(code: number, message: Uint8Array): void {
    const option = this.#find(code);
    if (option && isOn(option)) option.subnegotiation(message);
  }

  /** The offers and answers that have not been sent yet. */
  takeCommands(): Bytes {
    const { pending } = this.#outbox;
    this.#outbox.pending = '';
    return pending;
  }

  #find(code: number): TelnetOption | undefined {
    return this.#known.find((option) => option.code === code);
  }
}
