import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useFetched, type Desk } from './desk.ts';
import { Field, Missing, Title, When } from './parts.tsx';

export function Audit({ desk }: { desk: Desk }): VNode {
  const answer = useFetched(() => desk.api.audit(), desk.stamp);
  const [sought, setSought] = useState('');
  const entries = answer && 'value' in answer ? answer.value : undefined;
  const found = entries?.filter(({ who, action, detail }) =>
    `${who} ${action} ${detail}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <>
      <div class="heading">
        <Title>Audit log</Title>
        <button type="button" onClick={desk.refresh}>
          Refresh
        </button>
      </div>
      {found ? (
        <div class="card">
          <Field label="Show only entries with" value={sought} onInput={setSought} placeholder="a name or an area" />
          <table class="audit">
            <caption class="hint">
              The latest entries, newest first. Older ones are in audit.jsonl, in the data folder.
            </caption>
            <thead>
              <tr>
                {['When', 'Who', 'Action', 'Detail'].map((name) => (
                  <th scope="col">{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {found.map(({ when, who, action, detail }) => (
                <tr>
                  <td>
                    <When iso={when} />
                  </td>
                  <td>{who}</td>
                  <td>{action}</td>
                  <td>{detail}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <Missing report={answer && 'refusal' in answer ? answer.refusal : undefined} />
      )}
    </>
  );
}
