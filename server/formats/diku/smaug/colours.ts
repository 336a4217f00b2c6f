import type { Colour, Span, Text } from '../../../protocol/text.ts';
import { withoutBlankEnd } from '../prose.ts';

const COLOURS: Readonly<Record<string, Colour>> = {
  // Black would vanish, as backgrounds are not shown.
  x: 'grey',
  r: 'red',
  g: 'green',
  O: 'yellow',
  b: 'blue',
  p: 'magenta',
  c: 'cyan',
  w: 'white',
  z: 'grey',
  R: 'bright-red',
  G: 'bright-green',
  Y: 'bright-yellow',
  B: 'bright-blue',
  P: 'bright-magenta',
  C: 'bright-cyan',
  W: 'bright-white',
};

const HAS_CODE = /&[xrgObpcwzRGYBPCWdD&]/;
const CODE = /(&[xrgObpcwzRGYBPCWdD&]|[\^}][xrgObpcwzRGYBPCW])/;

/** `&r` and its like. `^r` (background) and `}r` (blinking) are also plain text, so they count only beside those. */
export function parseAmpersands(source: string): Text {
  if (!HAS_CODE.test(source)) return source;
  const spans: Span[] = [];
  let colour: Colour | undefined;
  for (const [index, part] of source.split(CODE).entries()) {
    if (index % 2 === 1 && part !== '&&') {
      if (!part.startsWith('^')) colour = COLOURS[part.charAt(1)];
    } else if (part !== '') {
      const before = spans.length > 0 && spans.at(-1)?.colour === colour ? spans.pop()?.text : '';
      const text = `${before}${index % 2 === 1 ? '&' : part}`;
      spans.push(colour ? { text, colour } : { text });
    }
  }
  return withoutBlankEnd(spans);
}
