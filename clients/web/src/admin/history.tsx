import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AreaListing } from '../../../../server/protocol/building.ts';
import { useErrand, useFetched, type Desk } from './desk.ts';
import { Missing, Outcome, When } from './parts.tsx';

function DiffLine({ line }: { line: string }): VNode {
  if (/^(?:@@|--- |\+\+\+ )/.test(line)) return <span class="hint">{line}</span>;
  if (line.startsWith('+')) return <ins>{line}</ins>;
  return line.startsWith('-') ? <del>{line}</del> : <span>{line}</span>;
}

function Diff({ desk, area, from, to }: { desk: Desk; area: string; from: number; to: number }): VNode {
  const report = useFetched(() => desk.api.build({ action: 'diff', area, from, to }), desk.stamp);
  if (!report?.ok) return <Missing report={report} />;
  return (
    <pre class="diff">
      {report.lines.map((line) => (
        <DiffLine line={line} />
      ))}
    </pre>
  );
}

export function History({ desk, area }: { desk: Desk; area: AreaListing }): VNode {
  const errand = useErrand(desk);
  const report = useFetched(() => desk.api.build({ action: 'history', area: area.id }), desk.stamp);
  const [picked, setPicked] = useState<number>();
  if (!report?.ok) return <Missing report={report} />;
  const versions = (report.versions ?? []).toSorted((a, b) => b.number - a.number);
  const shown = versions.find(({ number }) => number === picked) ?? versions[0];
  if (!shown) return <p class="hint">This area has not been changed yet.</p>;
  const before = versions[versions.indexOf(shown) + 1];

  async function undo(): Promise<void> {
    await errand.run({ action: 'undo', area: area.id });
    setPicked(undefined);
  }

  return (
    <>
      <Outcome errand={errand} />
      <div class="columns history">
        <section class="card" aria-labelledby="versions">
          <div class="heading">
            <h3 id="versions">Versions</h3>
            {area.mayEdit && versions.length > 1 && (
              <button type="button" onClick={() => void undo()}>
                Undo the last change
              </button>
            )}
          </div>
          <ul class="choices">
            {versions.map(({ number, who, when, summary }) => (
              <li key={number}>
                <button type="button" aria-current={number === shown.number} onClick={() => setPicked(number)}>
                  <strong>
                    {number}. {summary}
                  </strong>
                  <span class="hint">
                    {who}, <When iso={when} />
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
        <section class="card" aria-labelledby="changes">
          <h3 id="changes">What version {shown.number} changed</h3>
          {before ? (
            <Diff key={shown.number} desk={desk} area={area.id} from={before.number} to={shown.number} />
          ) : (
            <p class="hint">This is the oldest version kept, so there is nothing to compare it with.</p>
          )}
        </section>
      </div>
    </>
  );
}
