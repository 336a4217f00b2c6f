import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Editor } from '../../../../server/protocol/building.ts';
import type { Api } from './api.ts';
import { Field, Form, Title } from './parts.tsx';

interface Props {
  readonly api: Api;
  /** Whose session has just run out. */
  readonly lapsed: string | undefined;
  readonly onLogin: (editor: Editor) => void;
}

export function Login({ api, lapsed, onLogin }: Props): VNode {
  const [name, setName] = useState(lapsed ?? '');
  const [password, setPassword] = useState('');
  const [fault, setFault] = useState('');

  async function submit(): Promise<void> {
    setFault('');
    const answer = await api.logIn(name, password);
    if ('value' in answer) onLogin(answer.value);
    else setFault(answer.refusal.lines.join(' '));
  }

  return (
    <main>
      <Form class="card login" onSubmit={submit}>
        <Title>Log in</Title>
        <p class="hint">
          {lapsed === undefined
            ? 'For builders and admins. Use the name and password that you play with.'
            : 'Your session has ended. Log in again, and your unsaved text will still be there.'}
        </p>
        <Field label="Name" value={name} onInput={setName} autocomplete="username" required />
        <label>
          Password
          <input
            type="password"
            autocomplete="current-password"
            required
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
        <p class="fault" role="alert">
          {fault}
        </p>
        <button class="primary">Log in</button>
        <p class="hint">
          No account yet? The server’s owner makes one with <code>mudwright account create NAME --role admin</code>
        </p>
      </Form>
    </main>
  );
}
