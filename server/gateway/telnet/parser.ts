import { COMMAND, IAC, OPTION } from './codes.ts';

const PAYLOAD_LIMIT = 8192;
/** The option's code and two 16-bit numbers. */
const WINDOW_SIZE_LENGTH = 5;

export interface TelnetEvents {
  text(bytes: Buffer): void;
  command(code: number): void;
  negotiation(verb: number, option: number): void;
  payload(option: number, bytes: Uint8Array): void;
  /** The rest of the chunk has been left unread. */
  payloadTooLong(): void;
}

/** Parts text from telnet commands, wherever the stream is cut. */
export class TelnetParser {
  readonly #events: TelnetEvents;
  readonly #payloadLimit: number;
  #state: 'text' | 'command' | 'option' | 'payload' | 'payload-command' = 'text';
  #verb = 0;
  #payload: number[] = [];

  constructor(events: TelnetEvents, payloadLimit = PAYLOAD_LIMIT) {
    this.#payloadLimit = payloadLimit;
    this.#events = events;
  }

  read(chunk: Buffer): void {
    for (let index = 0; index < chunk.length; index++) {
      if (this.#state === 'text') index = this.#readText(chunk, index);
      else this.#readByte(chunk.readUInt8(index));
      if (this.#payload.length > this.#payloadLimit) return this.#events.payloadTooLong();
    }
  }

  /** Returns the index at which the text ends. */
  #readText(chunk: Buffer, start: number): number {
    const found = chunk.indexOf(IAC, start);
    const end = found < 0 ? chunk.length : found;
    if (end > start) this.#events.text(end - start === chunk.length ? chunk : chunk.subarray(start, end));
    if (found >= 0) this.#state = 'command';
    return end;
  }

  #readByte(byte: number): void {
    if (this.#state === 'command') this.#readCommand(byte);
    else if (this.#state === 'payload') this.#readPayload(byte);
    else if (this.#state === 'payload-command') this.#readPayloadCommand(byte);
    else {
      this.#state = 'text';
      this.#events.negotiation(this.#verb, byte);
    }
  }

  #readCommand(byte: number): void {
    this.#state = 'text';
    if (byte === IAC) this.#events.text(Buffer.of(IAC));
    else if (byte === COMMAND.payloadStart) this.#state = 'payload';
    else if (byte < COMMAND.will) this.#events.command(byte);
    else {
      this.#verb = byte;
      this.#state = 'option';
    }
  }

  #readPayload(byte: number): void {
    // BusyBox does not double 255, so a height of 255 and the closing IAC look like one doubled byte.
    const sizeIsWhole = this.#payload[0] === OPTION.windowSize && this.#payload.length === WINDOW_SIZE_LENGTH;
    if (byte === COMMAND.payloadEnd && sizeIsWhole) this.#endPayload();
    else if (byte === IAC) this.#state = 'payload-command';
    else this.#payload.push(byte);
  }

  #readPayloadCommand(byte: number): void {
    if (byte === COMMAND.payloadEnd) return this.#endPayload();
    this.#state = 'payload';
    this.#payload.push(IAC);
    if (byte !== IAC) this.#payload.push(byte);
  }

  #endPayload(): void {
    const [option, ...bytes] = this.#payload;
    this.#payload = [];
    this.#state = 'text';
    if (option !== undefined) this.#events.payload(option, Uint8Array.from(bytes));
  }
}
