import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { capitalise } from '../../../../server/protocol/text.ts';
import { roveAmongButtons } from '../actions/roving.ts';
import type { ChatLine } from '../session/state.ts';
import { Spans } from '../text/spans.tsx';

const USUAL_CHANNELS = ['say', 'tell'];
const NEAR_END_PX = 24;

export interface Reading {
  /** What others have said and the player has not had in sight here. */
  readonly unread: readonly ChatLine[];
  readonly markRead: (line: ChatLine) => void;
}

export function useReading(chat: readonly ChatLine[], player: string): Reading {
  const [read, setRead] = useState<ReadonlyMap<string, number>>(new Map());
  const isNew = ({ channel, id }: ChatLine): boolean => id > (read.get(channel) ?? 0);
  return {
    unread: chat.filter((line) => isNew(line) && line.talker !== player),
    markRead(line) {
      if (isNew(line)) setRead(new Map([...read, [line.channel, line.id]]));
    },
  };
}

export function UnreadMark({ count }: { count: number }): VNode | null {
  if (count === 0) return null;
  return (
    <>
      {' '}
      <span class="unread">
        {count}
        <span class="spoken"> unread</span>
      </span>
    </>
  );
}

/** A remark never changes, so it is drawn once. */
function Remark({ line }: { line: ChatLine }): VNode {
  return useMemo(
    () => (
      <p>
        <Spans text={line.text} />
      </p>
    ),
    [line],
  );
}

/** No live region: the transcript has the same lines, and reads them out. */
export function ChatPane({ chat, reading }: { chat: readonly ChatLine[]; reading: Reading }): VNode {
  const [channel, setChannel] = useState('say');
  const channels = [...new Set([...USUAL_CHANNELS, ...[...chat.map((line) => line.channel), channel].toSorted()])];
  const lines = useMemo(() => chat.filter((line) => line.channel === channel), [chat, channel]);
  const drawn = useMemo(() => lines.map((line) => <Remark key={line.id} line={line} />), [lines]);
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    const last = lines.at(-1);
    // A narrow page may have this pane folded away.
    if (!last || !box.current?.offsetParent || !following.current) return;
    box.current.scrollTop = box.current.scrollHeight;
    reading.markRead(last);
  });

  function select(name: string): void {
    following.current = true;
    setChannel(name);
  }

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    const last = lines.at(-1);
    if (last && following.current) reading.markRead(last);
  }

  return (
    <>
      <h2>Chat</h2>
      <div class="tabs" role="tablist" aria-label="Channels" onKeyDown={roveAmongButtons}>
        {channels.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === channel}
            aria-controls="chat-lines"
            tabindex={name === channel ? 0 : -1}
            onFocus={() => select(name)}
            onClick={() => select(name)}
          >
            {capitalise(name)}
            <UnreadMark count={reading.unread.filter((line) => line.channel === name).length} />
          </button>
        ))}
      </div>
      <div
        ref={box}
        id="chat-lines"
        role="tabpanel"
        aria-label={capitalise(channel)}
        tabindex={0}
        onScroll={(event) => noteScroll(event.currentTarget)}
      >
        {lines.length === 0 && <p class="hint">Nothing yet.</p>}
        {drawn}
      </div>
    </>
  );
}
