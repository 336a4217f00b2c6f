import type { Gate } from '../moderation/gate.ts';
import type { Registration } from '../moderation/settings.ts';

interface Joining {
  readonly how: string;
  readonly inOneLine: string;
  /** What stands in a newcomer's way. */
  readonly bar?: string;
}

const CLOSED = 'Registration is closed. Ask the owner to make you a character.';

/** What the greeting says under each kind of registration. */
export const JOINING: Readonly<Record<Registration, Joining>> = {
  open: {
    how: 'Type a name to log in or to make a character, or "guest" to look around first.',
    inOneLine: 'In one line: "create NAME PASSWORD", "connect NAME PASSWORD" or "guest NAME".',
  },
  invitation: {
    how: 'Type a name to log in, or to make a character if you have an invitation code.',
    inOneLine: 'In one line: "create NAME PASSWORD" or "connect NAME PASSWORD".',
    bar: 'A new character needs an invitation code from the staff.',
  },
  closed: {
    how: 'Type your name to log in. Only the owner makes new characters here.',
    inOneLine: 'In one line: "connect NAME PASSWORD".',
    bar: CLOSED,
  },
};

export const BAD_INVITATION = 'That invitation code is wrong, used up or too old.';

/** Reads what follows `register`, for a guest who came while the door was open. */
export function readRegistering(
  gate: Gate,
  typed: string,
): { readonly password: string; readonly invitation?: string } | { readonly problem: string } {
  if (gate.registration === 'open') return { password: typed };
  if (gate.registration === 'closed') return { problem: CLOSED };
  const [, invitation = '', password = ''] = /^(\S+)\s+(.+)$/s.exec(typed.trim()) ?? [];
  if (gate.invitations.isGood(invitation)) return { password, invitation };
  return { problem: 'Keeping a character takes a good invitation code from the staff. Type "register CODE PASSWORD".' };
}
