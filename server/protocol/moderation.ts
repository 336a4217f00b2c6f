/** What the owner can ask from the command line. `details` is the rest of the line: a length of time, and a reason. */
export type ModerationRequest =
  | { readonly action: 'ban'; readonly target: string; readonly details: string }
  | { readonly action: 'unban'; readonly target: string }
  | { readonly action: 'invite'; readonly details: string }
  | { readonly action: 'uninvite'; readonly target: string }
  | { readonly action: 'bans' | 'invitations' };
