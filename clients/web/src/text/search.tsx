import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** How much of a found message is read out, on each side of the words. */
const EXCERPT = 80;

interface Props {
  /** Holds the entries, one child each. */
  readonly within: RefObject<HTMLElement | null>;
  readonly onClose: () => void;
}

interface Found {
  readonly entry?: Element;
  readonly tally: string;
  readonly excerpt?: string;
}

function textOf(entry: Element): string {
  return (entry.textContent ?? '').replace(/\s+/g, ' ');
}

/** The match that is `step` places on from `from`, going round. With no `from`, it is the latest. */
function find(entries: readonly Element[], query: string, from?: Element, step = 0): Found {
  const wanted = query.trim().replace(/\s+/g, ' ').toLowerCase();
  if (wanted === '') return { tally: '' };
  const matches = entries.filter((entry) => textOf(entry).toLowerCase().includes(wanted));
  const was = from ? matches.indexOf(from) : -1;
  const place = was < 0 ? matches.length - 1 : (was + step + matches.length) % matches.length;
  const entry = matches[place];
  if (!entry) return { tally: 'Not found' };
  const text = textOf(entry);
  const at = text.toLowerCase().indexOf(wanted);
  const excerpt = text.slice(Math.max(at - EXCERPT, 0), at + wanted.length + EXCERPT);
  return { entry, tally: `${place + 1} of ${matches.length}`, excerpt };
}

export function Search({ within, onClose }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [found, setFound] = useState<Found>({ tally: '' });

  function seek(from?: Element, step?: number): void {
    setFound(find([...(within.current?.children ?? [])], input.current?.value ?? '', from, step));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') onClose();
    if (event.key === 'Enter' && event.target === input.current) seek(found.entry, event.shiftKey ? 1 : -1);
  }

  useLayoutEffect(() => input.current?.focus(), []);
  useLayoutEffect(() => {
    found.entry?.setAttribute('data-found', '');
    found.entry?.scrollIntoView({ block: 'center' });
    return () => found.entry?.removeAttribute('data-found');
  }, [found]);

  return (
    <div class="search" role="search" onKeyDown={onKeyDown}>
      <input ref={input} type="search" aria-label="Search the game text" placeholder="Search" onInput={() => seek()} />
      <p role="status">
        {found.tally}
        {found.excerpt && <span class="spoken">: {found.excerpt}</span>}
      </p>
      <button type="button" onClick={() => seek(found.entry, -1)}>
        Earlier
      </button>
      <button type="button" onClick={() => seek(found.entry, 1)}>
        Later
      </button>
      <button type="button" aria-label="Close the search" onClick={onClose}>
        Close
      </button>
    </div>
  );
}
