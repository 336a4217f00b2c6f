import { merged } from './merged.ts';

export const NAMED_COLOURS = [
  'black',
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'white',
  'grey',
  'bright-red',
  'bright-green',
  'bright-yellow',
  'bright-blue',
  'bright-magenta',
  'bright-cyan',
  'bright-white',
] as const;

/** One of the sixteen terminal colours, listed above in ANSI order. */
export type Colour = (typeof NAMED_COLOURS)[number];

/** What a stretch of text is. Each client chooses how a role looks. */
export const SPAN_ROLES = ['character', 'object', 'speech', 'command'] as const;
export type SpanRole = (typeof SPAN_ROLES)[number];

export interface Span {
  readonly text: string;
  readonly colour?: Colour;
  readonly bold?: boolean;
  readonly role?: SpanRole;
  /** Names the participant in a command, as in `look #12`. */
  readonly ref?: string;
}

/** Text whose markup has already been parsed. Nothing downstream parses it again. `\n` ends a line. */
export type Text = string | readonly Span[];

export function spansOf(text: Text): readonly Span[] {
  return typeof text === 'string' ? [{ text }] : text;
}

export function plain(text: Text): string {
  return typeof text === 'string' ? text : text.map((span) => span.text).join('');
}

/** A name as it stands in a sentence, where a client can act on it. */
export function mention(name: Text, role: SpanRole, ref: string): Span[] {
  return typeof name === 'string' ? [{ text: name, role, ref }] : name.map((span) => merged(span, { role, ref }));
}

/** Adds a span. Plain text runs on in one, since every span is paid for again on the link and in each client. */
export function addSpan(spans: Span[], span: Span): void {
  const last = spans.at(-1);
  if (last && isPlain(last) && isPlain(span)) spans[spans.length - 1] = { text: last.text + span.text };
  else spans.push(span);
}

function isPlain({ colour, bold, role, ref }: Span): boolean {
  return colour === undefined && bold === undefined && role === undefined && ref === undefined;
}

export function joinText(parts: readonly Text[], separator = ''): Text {
  if (parts.every((part) => typeof part === 'string')) return parts.join(separator);
  const spans: Span[] = [];
  parts.forEach((part, index) => {
    if (index > 0 && separator) addSpan(spans, { text: separator });
    for (const span of spansOf(part)) addSpan(spans, span);
  });
  return spans;
}

export function capitalise(text: string): string;
export function capitalise(text: Text): Text;
export function capitalise(text: Text): Text {
  if (typeof text === 'string') return text.charAt(0).toUpperCase() + text.slice(1);
  const first = text.findIndex((span) => span.text !== '');
  return text.map((span, index) => (index === first ? { ...span, text: capitalise(span.text) } : span));
}

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 room", "2 rooms". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? singular : plural}`;
}
