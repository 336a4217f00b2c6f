import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

const DEEPEST = 12;

function indents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = Math.min(text.search(/[^ ]|$/), DEEPEST);
    const style = `margin-left: ${depth}ch; text-indent: -${depth}ch`;
    if (depth > 0) lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
}

/** Wraps a long line under its own start, because indentation is what gives YAML its shape. */
export const wrapping: Extension = [EditorView.lineWrapping, EditorView.decorations.of(indents)];
