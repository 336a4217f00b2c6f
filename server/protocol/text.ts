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

export function joinText(parts: readonly Text[], separator = ''): Text {
  if (parts.every((part) => typeof part === 'string')) return parts.join(separator);
  return parts.flatMap((part, index) =>
    index > 0 && separator ? [{ text: separator }, ...spansOf(part)] : spansOf(part),
  );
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
