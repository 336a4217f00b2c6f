import { spansOf, type Text } from '../protocol/text.ts';
import { endOfFit, printable, widthOf } from './characters.ts';
import { replaceLacking } from './charsets.ts';
import { finiteWidth, type Display } from './display.ts';
import { inked, linesOf, paint } from './ink.ts';
import { transliterate } from './transliterate.ts';

/** In a drawing, what counts is a character's shape. Each group ends in its stand-in. */
const SHAPES = [
  '☆★✦✶✷✸✹✺✱✳❀✿❁*',
  '✧✩✫✢✣+',
  '˳·∙⋅｡。․.',
  "༚˚°ﾟ'",
  '●○◯◉◎◕◔◍◦•o',
  '╱◢◤/',
  '╲◣◥\\',
  '╳X',
  '▲△∧⌒◠↑^',
  '▼▽∨♥♡↓v',
  '◀◁←<',
  '▶▷→>',
  '‿◡▁▂_',
  '‾¯▔┄┈╌-',
  '┆┊╎|',
  '≈∼≋~',
  '░:',
  '■□▪▫◆◇#',
  '☾(',
  '☽)',
  'ωw',
];
const STAND_INS: ReadonlyMap<string, string> = new Map(
  SHAPES.flatMap((group) => group.split('').map((character) => [character, group.slice(-1)] as const)),
);

/** Every stand-in takes the columns of what it replaces, so that the drawing keeps its shape. */
export function drawingIn(charset: Display['charset'], text: string): string {
  return replaceLacking(text, charset, (character) => {
    const width = widthOf(character);
    const standIn = STAND_INS.get(character) ?? transliterate(character).replace('?', '*');
    return standIn.slice(0, width).padEnd(width);
  });
}

/** Art as a block in the middle of the window. What is too wide loses its sides, and is never wrapped. */
export function drawing(art: Text, display: Display): string[] {
  const spans = spansOf(art).map((span) => ({
    ...span,
    text: drawingIn(display.charset, printable(span.text, 'utf-8')),
  }));
  const lines = linesOf(inked(spans, display));
  const drawn = lines.filter(({ text }) => text !== '');
  const indent = drawn.reduce((least, { text }) => Math.min(least, text.search(/[^ ]/)), Infinity);
  const width = drawn.reduce((most, { text }) => Math.max(most, widthOf(text) - indent), 0);
  const margin = Math.max(0, Math.floor((finiteWidth(display) - width) / 2));
  const cut = indent + Math.max(0, Math.floor((width - display.width) / 2));
  return lines.map((line) => {
    const { text } = line;
    if (widthOf(text) <= cut) return '';
    let start = cut === 0 ? 0 : endOfFit(text, 0, cut);
    // A wide character that the cut would halve is left out, and a space keeps the rest in line.
    if (widthOf(text.slice(0, start)) < cut) start = endOfFit(text, start, 1);
    const lead = margin + widthOf(text.slice(0, start)) - cut;
    return (' '.repeat(lead) + paint(line, start, endOfFit(text, start, display.width - lead))).trimEnd();
  });
}
