import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AreaListing, BuildDetails, FileProblem } from '../../../../../server/protocol/building.ts';
import { useErrand, useFetched, type Desk } from '../desk.ts';
import type { SourceDraft } from '../drafts.ts';
import { Missing, Outcome } from '../parts.tsx';
import { isIn, Problems } from '../problems.tsx';
import type { SourceEditor } from './editor.ts';

type SourceFile = NonNullable<BuildDetails['source']>;

interface Props {
  readonly desk: Desk;
  readonly area: AreaListing;
  readonly line: number | undefined;
}

const NO_EDITOR = { ok: false, lines: ['The editor could not be fetched. Reload the page to try again.'] };

interface EditingProps extends Props {
  readonly file: SourceFile;
  readonly onSaved: (file: SourceFile) => void;
  readonly Editor: typeof SourceEditor;
}

function Editing({ desk, area, line, file, onSaved, Editor }: EditingProps): VNode {
  const { sources, setAside } = desk.drafts;
  const errand = useErrand(desk);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<SourceEditor>(undefined);
  const [{ text, base }, setDraft] = useState<SourceDraft>(sources.get(area.id) ?? { text: file.text, base: file });
  const [earlier, setEarlier] = useState(setAside.get(area.id));
  const [found, setFound] = useState<readonly FileProblem[]>();
  const isWritable = area.mayEdit && !area.needsAdopting;
  const isChanged = text !== base.text;
  const problems = found ?? area.problems;
  const isOvertaken = file.fingerprint !== base.fingerprint && file.text !== text && !errand.isBusy;

  function open(from: SourceDraft['base']): void {
    if (editor.current) editor.current.text = from.text;
    setDraft({ text: from.text, base: from });
    setFound(undefined);
  }

  function keepAside(kept: string | undefined): void {
    if (kept === undefined) setAside.delete(area.id);
    else setAside.set(area.id, kept);
    setEarlier(kept);
  }

  async function send(action: 'preview' | 'save'): Promise<void> {
    if (!isWritable) return;
    const sent = editor.current?.text ?? text;
    const request = { area: area.id, text: sent };
    const report = await errand.run(
      action === 'save' ? { action, ...request, fingerprint: base.fingerprint } : { action, ...request },
    );
    if (!report) return;
    const saved = action === 'save' && report.ok ? report.source : undefined;
    setFound(saved ? undefined : (report.problems ?? (report.ok ? [] : found)));
    if (!saved) return;
    onSaved(saved);
    setDraft((draft) => ({ ...draft, base: { text: sent, fingerprint: saved.fingerprint } }));
  }
  const latestSend = useRef(send);
  latestSend.current = send;

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const made = new Editor(host.current, {
      text,
      label: `Source of ${area.name}`,
      isYaml: /\.ya?ml$/i.test(file.file),
      isReadOnly: !isWritable,
      onChange: (typed) => setDraft((draft) => ({ ...draft, text: typed })),
      onSave: () => void latestSend.current('save'),
    });
    editor.current = made;
    if (line !== undefined) made.goTo(line);
    return () => made.destroy();
  }, [isWritable]);

  useLayoutEffect(() => {
    if (file.fingerprint === base.fingerprint) return;
    if (file.text === text) setDraft((draft) => ({ ...draft, base: file }));
    else if (!isChanged) open(file);
  }, [file.fingerprint, isChanged]);

  useLayoutEffect(() => {
    if (isChanged) sources.set(area.id, { text, base });
    else sources.delete(area.id);
  }, [text, base]);

  // Marks move with the text as it is typed, so they are set only when the problems differ.
  useLayoutEffect(
    () => editor.current?.mark(problems.filter((problem) => isIn(file.file, problem))),
    [JSON.stringify(problems), found, base, isWritable],
  );

  function takeNewer(): void {
    keepAside(earlier === undefined ? text : `${text}\n\n# Earlier still:\n\n${earlier}`);
    errand.dismiss();
    open(file);
  }

  return (
    <>
      {isWritable && (
        <div class="buttons">
          <button type="button" class="primary" onClick={() => void send('save')}>
            Save
          </button>
          <button type="button" onClick={() => void send('preview')}>
            Preview
          </button>
          {isChanged && (
            <button type="button" onClick={() => confirm('Throw away your unsaved changes?') && open(file)}>
              Discard changes
            </button>
          )}
          <p class={isChanged ? 'badge warning' : 'hint'}>
            {isChanged ? 'Not saved yet' : 'Preview checks your text and changes nothing. Save puts it into the game.'}
          </p>
        </div>
      )}
      {isOvertaken && isChanged && (
        <div class="notice" role="alert">
          <p class="grows">
            The file has changed since you began, and will not be overwritten. Open the newer one, and your text will be
            kept below it to copy from.
          </p>
          <button type="button" onClick={takeNewer}>
            Open the newer file
          </button>
        </div>
      )}
      <div class="source">
        <div ref={host} class="editor" />
        <div class="stack">
          <Outcome errand={errand} />
          <section class="card" aria-labelledby="problems">
            <h3 id="problems">Problems</h3>
            {problems.length === 0 && <p class="hint">None at the last check.</p>}
            <Problems area={area} problems={problems} onPick={(number) => editor.current?.goTo(number)} />
            <p class="hint">{isWritable && 'Ctrl+S saves, '}Ctrl+F finds, and F8 goes to the next problem.</p>
          </section>
        </div>
      </div>
      {earlier !== undefined && (
        <div class="card">
          <label>
            Your earlier text
            <textarea class="code" readOnly rows={12} value={earlier} />
          </label>
          <div class="buttons">
            <button type="button" onClick={() => confirm('Throw away your earlier text?') && keepAside(undefined)}>
              Throw it away
            </button>
          </div>
        </div>
      )}
    </>
  );
}

export function Source(props: Props): VNode {
  const { desk, area } = props;
  const report = useFetched(() => desk.api.build({ action: 'source', area: area.id }), desk.stamp);
  const code = useFetched(() => import('./editor.ts').catch(() => 'failed' as const), '');
  const [file, setFile] = useState<SourceFile>();
  useLayoutEffect(() => setFile(report?.source ?? file), [report]);
  if (code === 'failed') return <Missing report={NO_EDITOR} />;
  if (!file || !code) return <Missing report={file || report?.ok ? undefined : report} />;
  return <Editing {...props} file={file} onSaved={setFile} Editor={code.SourceEditor} />;
}
