import { joinText, plain, spansOf, type Span, type Text } from '../../../../server/protocol/text.ts';

/** `prose` flows to fit the page. `columns` and `art` keep their shape, and are `width` characters wide. */
export interface Block {
  readonly shape: 'prose' | 'columns' | 'art';
  readonly text: Text;
  readonly width: number;
}

type Line = readonly Span[];

/** Lines that were wrapped for an 80-column terminal are about this long. */
const WRAPPED = { shortest: 55, longest: 100 };
const DRAWING = /[\u2500-\u259f]|[-=_*#~+|/\\<>^]{4}|[|\\]\s*$|^\s*[|\\/]/u;
/** Two spaces are only the old way to end a sentence. */
const ALIGNED = /[^\s.!?] {3,}\S|\S {4,}\S|\S\t|^ {8,}\S/;
const STARTS_AFRESH = /^(\s|[-*•]\s|\d+[.)]\s|\p{L}+:\s)/u;

function linesOf(text: Text): Line[] {
  const lines: Span[][] = [[]];
  for (const span of spansOf(text)) {
    span.text.split('\n').forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part !== '') lines.at(-1)?.push({ ...span, text: part });
    });
  }
  return lines;
}

function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    if (plain(line).trim() === '') paragraphs.push([]);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

function shapeOf(lines: readonly string[]): Block['shape'] {
  const ink = lines.join('').replace(/\s/g, '');
  const symbols = ink.replace(/[\p{L}\p{M}\p{N}]/gu, '');
  if (lines.length > 1 && symbols.length > ink.length / 2) return 'art';
  return lines.some((line) => DRAWING.test(line) || ALIGNED.test(line)) ? 'columns' : 'prose';
}

/** Whether a line ends only because the next word would not have fitted. */
function runsOn(line: string, next: string): boolean {
  const reach = line.length + next.search(/\s|$/);
  return reach >= WRAPPED.shortest && line.length <= WRAPPED.longest && !STARTS_AFRESH.test(next);
}

function reflowed(lines: readonly Line[]): Text {
  return joinText(
    lines.flatMap((line, index): Text[] => {
      const next = lines[index + 1];
      return next ? [line, runsOn(plain(line), plain(next)) ? ' ' : '\n'] : [line];
    }),
  );
}

/** Takes off the indent that all the lines share, which a narrow screen cannot spare. */
function outdented(lines: readonly Line[]): Line[] {
  const indent = lines.reduce((least, line) => Math.min(least, plain(line).search(/[^ ]/)), Infinity);
  return lines.map((line) => {
    let passed = 0;
    return line.map((span) => {
      const text = span.text.slice(Math.max(indent - passed, 0));
      passed += span.text.length;
      return { ...span, text };
    });
  });
}

/** Old areas are laid out for a terminal. This tells their prose, which may be wrapped afresh, from their pictures. */
export function blocksOf(text: Text): Block[] {
  return paragraphsOf(linesOf(text)).map((paragraph) => {
    const shape = shapeOf(paragraph.map((line) => plain(line).trimEnd()));
    const lines = shape === 'columns' ? outdented(paragraph) : paragraph;
    const width = lines.reduce((widest, line) => Math.max(widest, plain(line).trimEnd().length), 0);
    return { shape, width, text: shape === 'prose' ? reflowed(lines) : joinText(lines, '\n') };
  });
}
