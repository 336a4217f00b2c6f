import { isMapping } from '../../engine/written.ts';

// Lays data out as YAML. A `Map` takes a line for each key; a list or plain object takes one line if it is small.

const WIDTH = 120;
const FOLDED_WIDTH = 100;
const STEP = '  ';

/** An item of a list, with a comment after it. */
export class Remarked {
  readonly item: unknown;
  readonly remark: string;

  constructor(item: unknown, remark: string) {
    this.item = item;
    this.remark = remark;
  }
}

/** What YAML forbids, an editor would hide, or the reading of a file would change. */
const NEEDS_ESCAPE = /[\0-\x08\x0b-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff\p{Cs}]/u;
const EVERY_ESCAPE = new RegExp(NEEDS_ESCAPE, 'gu');
const PLAIN_START = /^(?:[\p{L}\d(]|<\p{L})/u;
const BREAKS_PLAIN = /: | #|[:\s]$|[\t\n]/;
const BREAKS_FLOW = /[,[\]{}?]/;
const NOT_TEXT = /^(?:true|false|null|yes|no|on|off|0[xob][\da-f_]+|[\d_.:-]+(?:e[-+]?\d+)?)$/i;

function quote(text: string): string {
  if (!NEEDS_ESCAPE.test(text) && !/['\t\n]/.test(text)) return `'${text}'`;
  return JSON.stringify(text).replace(EVERY_ESCAPE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function scalar(value: unknown, within: 'block' | 'flow'): string {
  if (typeof value !== 'string') return String(value);
  const isPlain =
    PLAIN_START.test(value) &&
    !BREAKS_PLAIN.test(value) &&
    !NOT_TEXT.test(value) &&
    !NEEDS_ESCAPE.test(value) &&
    !(within === 'flow' && BREAKS_FLOW.test(value));
  return isPlain ? value : quote(value);
}

function entriesOf(value: unknown): [string, unknown][] | undefined {
  const entries: [string, unknown][] | undefined =
    value instanceof Map ? [...value] : isMapping(value) ? Object.entries(value) : undefined;
  return entries?.filter(([, item]) => item !== undefined);
}

function isSimple(value: unknown): boolean {
  return typeof value === 'string' ? !value.includes('\n') : typeof value !== 'object' || value === null;
}

const isSimpleOrList = (value: unknown): boolean => (Array.isArray(value) ? value.every(isSimple) : isSimple(value));

export function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  const pairs = entriesOf(value)?.map(([key, item]) => `${scalar(key, 'flow')}: ${flow(item)}`);
  if (!pairs) return scalar(value, 'flow');
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** Breaks only at a lone space, which is what a folded block makes of a line's end. */
function folded(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<=\S) (?=\S)/)) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

function textBlock(text: string, indent: string, room: number): string {
  const block = (header: string, lines: string[]): string =>
    [header, ...lines.map((line) => line && indent + line)].join('\n');
  if (NEEDS_ESCAPE.test(text)) return quote(text);
  if (!text.includes('\n')) {
    const line = scalar(text, 'block');
    return line.length <= room || text !== text.trim() ? line : block('>-', folded(text, FOLDED_WIDTH - indent.length));
  }
  const body = text.endsWith('\n') ? text.slice(0, -1) : text;
  if (body.slice(body.lastIndexOf('\n') + 1).trim() === '') return quote(text);
  return block(`|${/^\n*[ \t]/.test(body) ? STEP.length : ''}${body === text ? '-' : ''}`, body.split('\n'));
}

/** The value where it can follow a key or a dash with `room` columns left. Further lines have `indent`. */
function inline(value: unknown, indent: string, room: number): string | undefined {
  if (typeof value === 'string') return textBlock(value, indent, room);
  if (isSimple(value)) return String(value);
  const entries = entriesOf(value);
  const isSmall = entries
    ? entries.length === 0 || (!(value instanceof Map) && entries.every(([, item]) => isSimpleOrList(item)))
    : isSimpleOrList(value);
  const line = isSmall ? flow(value) : undefined;
  return line !== undefined && line.length <= Math.max(room, 2) ? line : undefined;
}

export function entry(key: string, value: unknown, indent: string): string {
  const head = `${scalar(key, 'block')}:`;
  const inner = indent + STEP;
  const short = inline(value, inner, WIDTH - indent.length - head.length - 1);
  return short === undefined ? `${head}\n${inner}${collection(value, inner)}` : `${head} ${short}`;
}

export function listItem(value: unknown, indent: string): string {
  const inner = indent + STEP;
  const item = value instanceof Remarked ? value.item : value;
  const body = inline(item, inner, WIDTH - inner.length) ?? collection(item, inner);
  const remark = value instanceof Remarked && !body.includes('\n') ? value.remark : '';
  return `- ${body}${remark && ` # ${remark.replace(EVERY_ESCAPE, ' ').replace(/\s+/g, ' ').trim()}`}`;
}

/** Its first line is not indented. */
function collection(value: unknown, indent: string): string {
  if (!Array.isArray(value)) {
    return (entriesOf(value) ?? []).map(([key, item]) => entry(key, item, indent)).join(`\n${indent}`);
  }
  const gap = indent === STEP && value[0] instanceof Map ? '\n' : '';
  return value.map((item) => listItem(item, indent)).join(`${gap}\n${indent}`);
}

/** A blank line sets off each list of the top level, and each of its large items. */
export function emitYaml(document: ReadonlyMap<string, unknown>): string {
  const parts = (entriesOf(document) ?? []).map(([key, value]) => entry(key, value, ''));
  return parts.map((part, at) => (at > 0 && /^[^\n]*:\n/.test(part) ? `\n${part}\n` : `${part}\n`)).join('');
}
