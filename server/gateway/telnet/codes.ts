export const COMMAND = {
  endOfRecord: 239,
  payloadEnd: 240,
  interrupt: 244,
  areYouThere: 246,
  eraseCharacter: 247,
  eraseLine: 248,
  goAhead: 249,
  payloadStart: 250,
  will: 251,
  wont: 252,
  do: 253,
  dont: 254,
} as const;

/** "Interpret as command": the byte that starts every command. */
export const IAC = 255;

export const OPTION = {
  echo: 1,
  suppressGoAhead: 3,
  terminalType: 24,
  endOfRecord: 25,
  windowSize: 31,
  charset: 42,
  mssp: 70,
  compression: 86,
  gmcp: 201,
} as const;

/** Output is gathered as a string with one character for each byte, which is far cheaper than joining buffers. */
export type Bytes = string;

export function command(...codes: readonly number[]): Bytes {
  return String.fromCharCode(IAC, ...codes);
}

export function payload(option: number, body: Bytes): Bytes {
  return command(COMMAND.payloadStart, option) + doubled(body) + command(COMMAND.payloadEnd);
}

/** The byte 255 as data. */
export function doubled(bytes: Bytes): Bytes {
  return bytes.replaceAll('\xff', '\xff\xff');
}

/** UTF-8 never holds the byte 255, so there is nothing to double. */
export function utf8(text: string): Bytes {
  return /[^\0-\x7f]/.test(text) ? Buffer.from(text).toString('latin1') : text;
}
