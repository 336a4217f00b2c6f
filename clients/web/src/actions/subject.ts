import { createContext } from 'preact';
import type { Offer } from '../../../../server/protocol/panels.ts';
import type { Facts } from '../session/facts.ts';

/** What was clicked. An exit in the transcript names its room, which the player may since have left. */
export type Subject =
  { readonly ref: string; readonly name: string } | { readonly direction: string; readonly room?: string };

/** Opens the menu of what can be done with a subject, at the element that the event is for. */
export const ActionsContext = createContext<(subject: Subject, event: MouseEvent) => void>(() => {});

export function offersFor(subject: Subject, { here, items }: Facts, room: string | undefined): readonly Offer[] {
  if ('direction' in subject) {
    if (subject.room !== undefined && subject.room !== room) return [];
    const exit = here?.exits.find(({ direction }) => direction === subject.direction);
    return exit?.offers ?? [{ label: 'Go', command: subject.direction }];
  }
  const things = [here?.characters, here?.objects, items?.carried, items?.worn].flatMap((some) => some ?? []);
  return things.find(({ ref }) => ref === subject.ref)?.offers ?? [{ label: 'Look', command: `look ${subject.ref}` }];
}
