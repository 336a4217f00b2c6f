import { plain, type Text } from '../../protocol/text.ts';
import { printable, widthOf } from '../../render/characters.ts';

export type Spot = readonly [x: number, y: number];

/** A part of the picture, with its top left corner at the origin. */
export interface Block {
  readonly width: number;
  readonly height: number;
  readonly svg: string;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

const LONGEST_TEXT = 300;
/** XML has no way to write these. */
const NOT_XML = /[\p{Surrogate}\ufffe\uffff]/gu;

/** A builder's text as one line, with no colours or control characters. */
export function lineOf(text: Text): string {
  const line = printable(plain(text), 'utf-8').replace(/\s+/g, ' ').trim();
  return (line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line).replace(NOT_XML, '');
}

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `content` is markup. The attributes' values are text. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === 'number' ? value : escaped(value)}"`;
  }
  return content === '' ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}

export function label(style: string, [x, y]: Spot, text: string): string {
  return element('text', { class: style, x, y }, escaped(text));
}

export function moved([x, y]: Spot, content: string): string {
  return element('g', { transform: `translate(${x} ${y})` }, content);
}

/** In ems, a little over Arial's. The viewer chooses the font, so nothing can be measured. */
function emsOf(character: string): number {
  if (" ijlftI.,:;'!|".includes(character)) return 0.29;
  if ('mwMW@%…—→'.includes(character)) return 0.95;
  if (character > '\u024f') return widthOf(character) * 0.75;
  return character === character.toLowerCase() && character !== '&' ? 0.57 : 0.73;
}

export function widthAt(size: number, text: string): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

/** Breaks at spaces where it can. What does not fit in `most` lines gives way to an ellipsis. */
export function wrapped(text: string, size: number, width: number, most: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthAt(size, rest) > width) {
    const isLast = lines.length === most - 1;
    let [end, used] = [0, isLast ? widthAt(size, '…') : 0];
    for (const character of rest) {
      used += emsOf(character) * size;
      if (used > width) break;
      end += character.length;
    }
    if (isLast) return [...lines, `${rest.slice(0, end).trimEnd()}…`];
    const space = rest.lastIndexOf(' ', end);
    lines.push(rest.slice(0, space > 0 ? space : end));
    rest = rest.slice(space > 0 ? space + 1 : end);
  }
  return [...lines, rest];
}

/** Sets blocks side by side in rows, in their order. A row is no wider than `width`, or than its one block. */
export function shelved(blocks: readonly Block[], width: number, gap: number): Block {
  let [x, y, right, bottom] = [0, 0, 0, 0];
  const parts = blocks.map((block) => {
    if (x > 0 && x + block.width > width) [x, y] = [0, bottom + gap];
    const svg = moved([x, y], block.svg);
    [right, bottom] = [Math.max(right, x + block.width), Math.max(bottom, y + block.height)];
    x += block.width + gap;
    return svg;
  });
  return { width: right, height: bottom, svg: parts.join('\n') };
}

/** A width for `shelved` that gives about the shape of a screen. */
export function pleasingWidth(blocks: readonly Block[]): number {
  const surface = blocks.reduce((sum, { width, height }) => sum + width * height, 0);
  return blocks.reduce((most, { width }) => Math.max(most, width), Math.max(1400, Math.sqrt(surface * 1.8)));
}
