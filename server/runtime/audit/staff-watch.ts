import { nameOf, staffActed, type Command, type Listener } from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import type { Audit } from './log.ts';
import { forBuilding } from '../building/parts.ts';
import { MODERATION_GROUP } from '../moderation/commands.ts';

/** Talk among the staff, reading the log itself, and a command of the workshop's. */
const UNLOGGED = new Set(['staff', 'audit', 'reload']);

/** The workshop and the moderators' office write their own entries, which say how things turned out. */
function isLoggedHere({ verb, group }: Command): boolean {
  return !UNLOGGED.has(verb) && group !== forBuilding.group && group !== MODERATION_GROUP;
}

/** Puts every other staff command in the audit log, a plugin's too. */
export function watchStaff(audit: Audit): Listener {
  return staffActed.listen((world, { actor, action, detail, isRefused, command }) => {
    if (command && !isLoggedHere(command)) return;
    const what = `${detail === '' ? '' : `${detail}, `}in ${actor.place}`;
    audit(plain(nameOf(world, actor)), action, `${what}: ${isRefused ? 'refused' : 'done'}`);
  });
}
