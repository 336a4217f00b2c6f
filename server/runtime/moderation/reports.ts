import { z } from 'zod';
import {
  erasing,
  exporting,
  here,
  nameOf,
  state,
  WHOLE_WORLD,
  withoutName,
  type Entity,
  type Feature,
  type Listener,
  type World,
} from '../../engine/index.ts';
import { talkHeardBy } from '../../features/listening/index.ts';
import { refused, type Report } from '../../protocol/control.ts';
import { plain } from '../../protocol/text.ts';
import { accountKey, type Accounts } from '../../store/accounts.ts';
import { done, entriesOf, type Moderator } from './ledger.ts';
import { inWords } from './terms.ts';

const LIMITS = { open: 200, byOnePlayer: 5, length: 1000, contextLines: 20, contextLength: 2100 };
const PREVIEW = 60;

const complaintSchema = z.object({
  number: z.number(),
  from: z.string(),
  fromId: z.number(),
  isFromGuest: z.boolean(),
  when: z.number(),
  room: z.string(),
  words: z.string(),
  context: z.array(z.string()),
});
export type Complaint = z.infer<typeof complaintSchema>;

const filed = state('moderation.report', complaintSchema);
const lastNumber = state('moderation.report-count', z.number());

/** A number alone would be taken for an entity's id. */
const keyOf = (number: number): string => `report ${number}`;

function shortened(text: string, most: number): string {
  const letters = Array.from(text);
  return letters.length > most ? `${letters.slice(0, most).join('')}...` : text;
}

export const previewOf = ({ words }: Complaint): string => shortened(words, PREVIEW);

/** A builder who moderates does not see what names them. */
export function mayRead({ name, role }: Moderator, { words }: Complaint): boolean {
  return (
    role !== 'builder' ||
    !accountKey(words)
      .split(/\P{L}+/u)
      .includes(accountKey(name))
  );
}

/** What players have brought to the staff, until someone closes it. */
export class Reports {
  readonly #world: World;
  readonly #accounts: Accounts;
  readonly #now: () => number;

  constructor(world: World, accounts: Accounts, now: () => number) {
    this.#world = world;
    this.#accounts = accounts;
    this.#now = now;
  }

  file(player: Entity, words: string): Complaint | Report {
    const world = this.#world;
    const from = plain(nameOf(world, player));
    const isFromGuest = this.#accounts.find(from)?.guest ?? false;
    const open = this.#open();
    if (words.length > LIMITS.length) return refused(`That was not sent: a report holds ${LIMITS.length} characters.`);
    if (open.filter(({ fromId }) => fromId === player.id).length >= LIMITS.byOnePlayer) {
      return refused(`That was not sent: the staff have yet to deal with ${LIMITS.byOnePlayer} reports of yours.`);
    }
    if (open.length >= LIMITS.open) {
      // Guests cost nothing to make, so theirs must not be able to shut everyone else's out.
      const spare = isFromGuest ? undefined : open.findLast((other) => other.isFromGuest);
      if (!spare) return refused('That was not sent: too many reports are waiting. Please tell one of the staff.');
      world.set(filed, keyOf(spare.number), undefined);
    }
    const number = (world.get(lastNumber, WHOLE_WORLD) ?? 0) + 1;
    const context = talkHeardBy(world, player, LIMITS.contextLines).map((line) =>
      shortened(line, LIMITS.contextLength),
    );
    const room = here(world, player).id;
    const complaint = { number, from, fromId: player.id, isFromGuest, when: this.#now(), room, words, context };
    world.set(lastNumber, WHOLE_WORLD, number);
    world.set(filed, keyOf(number), complaint);
    return complaint;
  }

  /** Oldest first. */
  openTo(reader: Moderator): Complaint[] {
    return this.#open().filter((complaint) => mayRead(reader, complaint));
  }

  list(reader: Moderator): Report {
    const lines = this.openTo(reader).map((each) => `${this.#heading(each)}: ${previewOf(each)}`);
    if (lines.length === 0) return done('There are no open reports.');
    return done(...lines, 'Type "reports NUMBER" to read one, and "reports close NUMBER" when it is dealt with.');
  }

  read(reader: Moderator, number: number): Report {
    const complaint = this.openTo(reader).find((each) => each.number === number);
    if (!complaint) return noSuchReport(number);
    const { from, room, words, context } = complaint;
    const lead =
      context.length > 0 ? `What ${from} had heard, oldest first. "You" is ${from}.` : `${from} had heard no talk.`;
    return done(`${this.#heading(complaint)}, in ${room}: ${words}`, lead, ...context);
  }

  /** Forgets them, since they hold private talk. */
  close(reader: Moderator, which: number | 'all'): Complaint[] {
    const closed = this.openTo(reader).filter(({ number }) => which === 'all' || number === which);
    for (const { number } of closed) this.#world.set(filed, keyOf(number), undefined);
    return closed;
  }

  #open(): Complaint[] {
    return entriesOf(this.#world, filed)
      .map(([, complaint]) => complaint)
      .toSorted((a, b) => a.number - b.number);
  }

  #heading({ number, from, when }: Complaint): string {
    return `Report ${number}, from ${from}, ${inWords(this.#now() - when)} ago`;
  }
}

export const reportErasure: readonly Listener[] = [
  erasing.listen((world, { player, name }) => {
    for (const [key, complaint] of entriesOf(world, filed)) {
      const words = withoutName(complaint.words, name);
      const context = complaint.context.filter((line) => withoutName(line, name) === line);
      world.set(filed, key, complaint.fromId === player.id ? undefined : { ...complaint, words, context });
    }
  }),
  exporting.listen((world, { player }) => ({
    reportsFiled: entriesOf(world, filed).flatMap(([, { fromId, words }]) => (fromId === player.id ? words : [])),
  })),
];

/** For an export or a deletion that runs without a host, and so without the rest of moderation. */
export const storedReports: Feature = { name: 'moderation', listeners: reportErasure };

export function noSuchReport(number: number): Report {
  return refused(`There is no open report ${number}. Type "reports" to list them.`);
}
