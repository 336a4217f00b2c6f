import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Report } from '../../../../server/protocol/control.ts';
import type { Errand } from './desk.ts';

/** A view's heading. It takes the focus, so that a screen reader says where a link has led. */
export function Title({ children }: { children: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => void (document.title = `${children} - Mudwright admin`), [children]);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

/** What the server said to the latest errand. */
export function Outcome({ errand: { isBusy, report, dismiss } }: { errand: Errand }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (report) box.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);
  return (
    <div ref={box} class="outcome" data-state={isBusy ? 'busy' : report && (report.ok ? 'done' : 'refused')}>
      <div role="status" tabIndex={report ? 0 : undefined}>
        {isBusy && 'Working…'}
        {report && !report.ok && <strong>That did not work.{'\n'}</strong>}
        {report && (report.lines.join('\n') || (report.ok && 'Done.'))}
      </div>
      {report && (
        <button type="button" class="quiet" onClick={dismiss}>
          Dismiss
        </button>
      )}
    </div>
  );
}

/** Stands in for what has not come, or was refused. */
export function Missing({ report }: { report: Report | undefined }): VNode {
  if (!report) return <p class="hint">Loading…</p>;
  return (
    <p class="fault" role="alert">
      {report.lines.join('\n')}
    </p>
  );
}

export function When({ iso }: { iso: string }): VNode {
  const shown = new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  return <time dateTime={iso}>{shown}</time>;
}

export function Form(props: { class?: string; onSubmit: () => unknown; children: ComponentChildren }): VNode {
  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly id?: string;
  readonly required?: boolean;
  readonly placeholder?: string;
  readonly autocomplete?: string;
}

export function Field({ label, onInput, autocomplete = 'off', ...rest }: FieldProps): VNode {
  return (
    <label>
      {label}
      <input {...rest} autocomplete={autocomplete} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly (readonly [string, string, boolean])[] }): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([name, href, isCurrent]) => (
        <a key={name} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

/** A label for a file or a room, made from its name. */
export function labelFrom(name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/[\p{M}'’]|<[^>]*>/gu, '')
    .toLowerCase()
    .replace(/^\s*(?:the|an?)\s+/, '')
    .match(/[a-z\d]+/g);
  return words?.slice(0, 4).join('-').slice(0, 40) ?? '';
}
