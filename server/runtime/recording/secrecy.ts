import {
  findCommand,
  identity,
  modeOf,
  type Command,
  type Entity,
  type Rulebook,
  type SettingValues,
  type StateRow,
  type World,
} from '../../engine/index.ts';
import { alias, withoutAliasBodies } from '../../features/shorthand/index.ts';
import { PASSWORD_LENGTH } from '../logins/names.ts';
import { moderatorRole } from '../moderation/settings.ts';

// Nothing typed before a login reaches the world, so none of it can be recorded. This is about what comes after.

/** Anywhere in a line, as in "force bo register ..." or "say my password is ...". */
const TELLTALE = /\b(?:register|password|passwd)\b\W+\S|\balias/i;
/** What a client's own login script sends when it takes a restart for a new connection. */
const LOGIN_LINE = /^(?:connect|create|login)\s+\S+\s+\S/i;
const SECRET_SLOT = /password|secret|token/i;

/** Bans, invitations and reports, which hold addresses and hashes of codes. No rule reads them. */
const UNRECORDED_SLOTS = 'moderation.';

export function recordable(rows: readonly StateRow[]): StateRow[] {
  return rows.filter(({ slot }) => !slot.startsWith(UNRECORDED_SLOTS)).map(withoutAliasBodies);
}

/** Those that shape play. The server's others hold secrets and name files, plugins among them. */
export function settingsOfRules(rules: Rulebook, settings: SettingValues): SettingValues {
  const keys = new Set([...rules.settings, moderatorRole].map(({ key }) => key));
  return Object.fromEntries(Object.entries(settings).filter(([key]) => keys.has(key)));
}

function takesSecret(command: Command): boolean {
  const isSecret = ({ parts }: Command['forms'][number]): boolean =>
    parts.some((part) => part.kind === 'slot' && SECRET_SLOT.test(part.name));
  return command === alias || command.forms.some(isSecret);
}

/** It errs towards yes, which costs little: such a line is recorded by its effects. */
export function mayHoldPassword(world: World, player: Entity, line: string): boolean {
  const word = /^(?:[^\p{L}\p{N}\s]|\S+)/u.exec(line)?.[0].toLowerCase();
  if (word === undefined) return false;
  if (TELLTALE.test(line) || LOGIN_LINE.test(line)) return true;
  const command = findCommand(world, player, word);
  // What is no command may be a password by itself, or follow a misspelt "register".
  if (!command) return !modeOf(world, player) || line.length >= PASSWORD_LENGTH.min;
  const [, second, third] = line.toLowerCase().split(/\s+/);
  const isShortLogin = third !== undefined && second === world.get(identity, player)?.name.toLowerCase();
  return isShortLogin || takesSecret(command);
}
