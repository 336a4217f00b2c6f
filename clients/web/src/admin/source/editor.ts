import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Line } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { FileProblem } from '../../../../../server/protocol/building.ts';
import { wrapping } from './wrapping.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--blue)' },
  { tag: tags.comment, color: 'var(--faint)' },
  { tag: tags.string, color: 'var(--green)' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: 'var(--magenta)' },
]);

const PANEL = { backgroundColor: 'var(--panel)', color: 'var(--ink)' };
const CONTROL = { background: 'var(--field)', color: 'var(--ink)', border: '1px solid var(--edge)', font: 'inherit' };

const LOOK = EditorView.theme({
  '&': { height: '100%', fontSize: '0.875rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { ...PANEL, color: 'var(--faint)', borderColor: 'var(--rule)' },
  '.cm-activeLineGutter': { backgroundColor: 'var(--field)', color: 'var(--accent)' },
  '.cm-panels, .cm-tooltip': { ...PANEL, borderColor: 'var(--edge)' },
  '.cm-panel button, .cm-textfield': CONTROL,
  '.cm-searchMatch': { backgroundColor: 'transparent', outline: '2px solid var(--accent)' },
  '.cm-lintRange-error': { background: 'none', textDecoration: 'underline wavy var(--red)' },
  '.cm-lintRange-warning': { background: 'none', textDecoration: 'underline wavy var(--yellow)' },
});

interface Setup {
  readonly text: string;
  readonly label: string;
  readonly isYaml: boolean;
  readonly isReadOnly: boolean;
  readonly onChange: (text: string) => void;
  readonly onSave: () => void;
}

export class SourceEditor {
  readonly #view: EditorView;
  #lineEnd: string;

  constructor(host: HTMLElement, { text, label, isYaml, isReadOnly, onChange, onSave }: Setup) {
    // In a shadow root CodeMirror needs no <style> element, which the content security policy would refuse.
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const save = (): boolean => {
      onSave();
      return true;
    };
    this.#lineEnd = lineEndOf(text);
    this.#view = new EditorView({
      root,
      parent: root,
      doc: text,
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        history(),
        search({ top: true }),
        isYaml ? [yaml(), syntaxHighlighting(COLOURS)] : [],
        LOOK,
        // Tab is left alone, so that the keyboard is never trapped here.
        keymap.of([{ key: 'Mod-s', run: save }, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorState.readOnly.of(isReadOnly),
        wrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange(this.text)),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.sliceString(0, undefined, this.#lineEnd);
  }

  set text(text: string) {
    if (text === this.text) return;
    this.#lineEnd = lineEndOf(text);
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  mark(problems: readonly FileProblem[]): void {
    const marks = problems.map(({ line, severity, message }) => {
      const { from, to, text } = this.#line(line);
      return { from: from + Math.max(0, text.search(/\S/)), to, severity, message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  goTo(line: number): void {
    const { to } = this.#line(line);
    this.#view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #line(number: number): Line {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(1, Math.floor(number)), doc.lines));
  }
}

function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
