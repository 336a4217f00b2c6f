import type { VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { ControlsContext } from '../controls.ts';

type Way = 'connect' | 'create' | 'guest';

/** Only what would garble the one-line form. The server judges the rest. */
function faultIn(way: Way, name: string, password: string): string | undefined {
  if (/\s/.test(name)) return 'A name is one word, with no spaces.';
  if (way === 'guest') return undefined;
  if (name === '') return 'Type a name first.';
  return password.trim() === '' ? 'Type a password too.' : undefined;
}

export function LoginForm({ hidden }: { hidden: boolean }): VNode {
  const { send } = useContext(ControlsContext);
  const nameInput = useRef<HTMLInputElement>(null);
  const passwordInput = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();

  function enter(way: Way): void {
    const name = nameInput.current?.value.trim() ?? '';
    const password = passwordInput.current?.value ?? '';
    const found = faultIn(way, name, password);
    setFault(found);
    if (found === undefined) send(way === 'guest' ? `guest ${name}`.trim() : `${way} ${name} ${password}`);
  }

  function submit(event: Event): void {
    event.preventDefault();
    enter('connect');
  }

  return (
    <form class="login side" aria-labelledby="login-title" hidden={hidden} onSubmit={submit}>
      <h2 id="login-title">Come in</h2>
      <label>
        Name
        <input ref={nameInput} name="username" autocomplete="username" autocapitalize="words" spellcheck={false} />
      </label>
      <label>
        Password
        <input ref={passwordInput} name="password" type="password" autocomplete="current-password" />
      </label>
      <p class="fault" role="alert">
        {fault}
      </p>
      <div class="buttons">
        <button type="submit" class="primary">
          Log in
        </button>
        <button type="button" onClick={() => enter('create')}>
          Create
        </button>
        <button type="button" onClick={() => enter('guest')}>
          Play as guest
        </button>
      </div>
      <p class="hint">
        New here? Choose a name of 3 to 16 letters and a password of 8 or more characters, then press Create. A guest
        needs neither.
      </p>
    </form>
  );
}
