import type { VNode } from 'preact';
import type { LinkStatus } from './state.ts';

const NOTICES: Record<LinkStatus, string> = {
  connecting: 'Connecting…',
  open: '',
  retrying: 'The connection was lost. Reconnecting…',
  ended: 'You are no longer connected.',
  outdated: 'The server has been updated, and this page is out of date.',
};

export function LinkNotice({ status, onConnect }: { status: LinkStatus; onConnect: () => void }): VNode {
  return (
    <div class="notice" data-link={status}>
      <p role="status">{NOTICES[status]}</p>
      {status === 'ended' && (
        <button type="button" class="primary" onClick={onConnect}>
          Connect again
        </button>
      )}
      {status === 'outdated' && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload the page
        </button>
      )}
    </div>
  );
}
