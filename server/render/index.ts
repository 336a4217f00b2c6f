import { plain } from '../protocol/text.ts';
import type { Prompt, View } from '../protocol/views.ts';
import { printable } from './characters.ts';
import type { Display } from './display.ts';
import { FORMS, type ViewsByKind } from './forms/index.ts';
import { scrollFrames } from './forms/scroll.ts';
import type { Beat } from './pacer.ts';

export { PLAIN_DISPLAY, type Display } from './display.ts';
export { Pacer, type Beat } from './pacer.ts';

/** Finished lines, without line ends. */
export function renderView(view: View, display: Display): string[] {
  return view.aside ? [] : renderKind(view.kind, view, display);
}

/** The same lines with their ends, in the stretches by which a `Pacer` plays them. */
export function renderBeats(view: View, display: Display, lineEnd: string): Beat[] {
  const moves = view.kind === 'scroll' && !view.aside && !display.reader;
  const frames = moves ? scrollFrames(view, display) : [{ lines: renderView(view, display), isSky: false }];
  return frames.map(({ lines, isSky }) => ({ text: lines.map((line) => line + lineEnd).join(''), isSky }));
}

/** One unfinished line, for the player to type after. */
export function renderPrompt(prompt: Prompt, display: Display): string {
  return printable(prompt.text, display.charset).replace(/[\n\t]/g, ' ');
}

function renderKind<Kind extends View['kind']>(kind: Kind, view: ViewsByKind[Kind], display: Display): string[] {
  const form = FORMS[kind];
  if (!display.reader) return form.drawn(view, display);
  return form
    .spoken(view)
    .flatMap((text) => printable(plain(text), display.charset).split('\n'))
    .map((line) => line.replace(/[\s\u2500-\u259f]+/g, ' ').trim())
    .filter((line) => line !== '');
}
