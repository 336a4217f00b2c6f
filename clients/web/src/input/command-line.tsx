import type { Ref, VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Prompt } from '../../../../server/protocol/views.ts';
import type { Facts } from '../session/facts.ts';
import { completionsOf } from './completion.ts';

export interface CommandInput {
  focus(): void;
  suggest(line: string): void;
}

interface Props {
  readonly handle: Ref<CommandInput>;
  readonly prompt: Prompt | undefined;
  readonly history: readonly string[];
  readonly facts: Facts;
  readonly onSearch: () => void;
  /** False leaves the line in the input, to be sent again. */
  readonly onLine: (line: string) => boolean;
}

const COMMAND_FIELD = { type: 'text', 'aria-label': 'Command' } as const;
const SECRET_FIELD = { type: 'password', 'aria-label': 'Secret answer' } as const;

export function CommandLine({ handle, prompt, history, facts, onSearch, onLine }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  // How far back in the history the input is, and what it held before it went there.
  const recall = useRef({ steps: 0, draft: '' });
  // The completions that further presses of Tab will offer. Once they run out, Tab moves the focus.
  const untried = useRef<string[] | undefined>(undefined);
  const [completed, setCompleted] = useState('');
  const secret = prompt?.secret === true;
  const question = prompt?.text.trim() ?? '';
  const asksInWords = /\p{L}/u.test(question);
  // A prompt of figures changes with every blow of a fight, and would drown the fight out.
  const asksAloud = secret || !/\d/.test(question) || /[?:]$/.test(question);

  function fill(line: string, steps = 0): void {
    recall.current.steps = steps;
    untried.current = undefined;
    if (input.current) input.current.value = line;
  }

  useImperativeHandle(handle, () => ({
    focus: () => input.current?.focus(),
    suggest(line) {
      fill(line);
      input.current?.focus();
    },
  }));

  // A half-typed password must not turn into plain text when the question goes away.
  useLayoutEffect(() => (secret ? () => fill('') : undefined), [secret]);

  function complete(event: KeyboardEvent): void {
    const field = input.current;
    if (!field || field.selectionStart !== field.value.length) return;
    const line = (untried.current ??= completionsOf(field.value, facts)).shift();
    if (line === undefined) return;
    event.preventDefault();
    field.value = line;
    setCompleted(line);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (secret || event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === 'Tab') complete(event);
    if (event.key === 'Escape') untried.current = [];
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') browseHistory(event);
  }

  function browseHistory(event: KeyboardEvent): void {
    event.preventDefault();
    const steps = recall.current.steps + (event.key === 'ArrowUp' ? 1 : -1);
    if (steps < 0 || steps > history.length) return;
    if (recall.current.steps === 0) recall.current.draft = input.current?.value ?? '';
    fill(history[history.length - steps] ?? recall.current.draft, steps);
  }

  function submit(event: Event): void {
    event.preventDefault();
    setCompleted('');
    if (onLine(input.current?.value ?? '')) fill('');
  }

  return (
    <form class="command" onSubmit={submit}>
      <p id="question" aria-live={asksAloud ? 'polite' : 'off'}>
        {asksInWords && question}
      </p>
      <input
        ref={input}
        id="command"
        {...(secret ? SECRET_FIELD : COMMAND_FIELD)}
        aria-describedby="question"
        placeholder={asksInWords ? 'Type here' : 'Type a command, or "help"'}
        autofocus
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={onKeyDown}
        onInput={() => (untried.current = undefined)}
      />
      <button type="submit">Send</button>
      <button
        type="button"
        class="seek"
        aria-label="Search"
        title="Search (Ctrl+Shift+F)"
        aria-keyshortcuts="Control+Shift+F"
        onClick={onSearch}
      >
        <svg viewBox="0 0 18 18" aria-hidden="true">
          <circle cx="7.5" cy="7.5" r="5.5" />
          <path d="m12 12 4.5 4.5" />
        </svg>
      </button>
      <p class="spoken" aria-live="polite">
        {completed}
      </p>
    </form>
  );
}
