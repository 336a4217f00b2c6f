import type { Ref, VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef } from 'preact/hooks';
import type { Prompt } from '../../../../server/protocol/views.ts';

export interface CommandInput {
  focus(): void;
  suggest(line: string): void;
}

interface Props {
  readonly handle: Ref<CommandInput>;
  readonly prompt: Prompt | undefined;
  readonly history: readonly string[];
  /** False leaves the line in the input, to be sent again. */
  readonly onLine: (line: string) => boolean;
}

const COMMAND_FIELD = { type: 'text', 'aria-label': 'Command' } as const;
const SECRET_FIELD = { type: 'password', 'aria-label': 'Secret answer' } as const;

export function CommandLine({ handle, prompt, history, onLine }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  // How far back in the history the input is, and what it held before it went there.
  const recall = useRef({ steps: 0, draft: '' });
  const secret = prompt?.secret === true;
  const question = prompt?.text.trim() ?? '';
  const asksInWords = /\p{L}/u.test(question);

  function fill(line: string, steps = 0): void {
    recall.current.steps = steps;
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

  function browseHistory(event: KeyboardEvent): void {
    if (secret || event.isComposing || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    const steps = recall.current.steps + (event.key === 'ArrowUp' ? 1 : -1);
    if (steps < 0 || steps > history.length) return;
    if (recall.current.steps === 0) recall.current.draft = input.current?.value ?? '';
    fill(history[history.length - steps] ?? recall.current.draft, steps);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (onLine(input.current?.value ?? '')) fill('');
  }

  return (
    <form class="command" onSubmit={submit}>
      <p id="question" aria-live="polite">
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
        onKeyDown={browseHistory}
      />
      <button type="submit">Send</button>
    </form>
  );
}
