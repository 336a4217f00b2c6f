import type { Call } from '../../engine/index.ts';
import type { Spot } from '../../protocol/mine-views.ts';
import { capitalise } from '../../protocol/text.ts';
import { playOf, type Play } from './play.ts';
import { profileOf, savedProfile, type Profile } from './profiles.ts';
import { bandOf, drawTreasure, progressOf, record, type Progress } from './rules/index.ts';

/** Finds out what a broken treasure is, and writes it in the journal. Returns its name. */
export function collect(play: Play, [, row]: Spot): string {
  const { world, actor, data } = play;
  const profile = profileOf(play);
  const find = drawTreasure(data, world.dice, bandOf(data, row), profile.journal);
  const { journal, count, completed } = record(profile.journal, find);
  world.set(savedProfile, actor, { ...profile, journal });

  const { name, achievement } = find.collection;
  const news = count === 1 ? 'That is new for your collection "{name}".' : 'That makes {count}.';
  world.reply(actor, `{Actor} {find} treasure: {item}! ${news}`, { item: find.item, name, count }, 'treasure');
  if (completed) {
    const reward = achievement === undefined ? '' : ` and earned the achievement "${achievement}"`;
    world.tell(
      '{Actor} {have} filled the collection "{name}"{reward}!',
      { actor, name, reward },
      { topic: 'treasure' },
    );
  }
  return find.item;
}

export function countSum(call: Call, { kind, firstTry }: { readonly kind: string; readonly firstTry: boolean }): void {
  const profile = profileOf(call);
  const before = profile.sums[kind] ?? { solved: 0, firstTry: 0 };
  const after = { solved: before.solved + 1, firstTry: before.firstTry + Number(firstTry) };
  call.world.set(savedProfile, call.actor, { ...profile, sums: { ...profile.sums, [kind]: after } });
}

function collectionLine({ collection, items, found }: Progress): string {
  const counts = items.filter(({ count }) => count > 0).map(({ name, count }) => `${name} ${count}`);
  return `${collection.name}, ${found} of ${items.length}: ${counts.join(', ')}.`;
}

function sumLines({ sums }: Profile): string[] {
  const kinds = Object.entries(sums);
  if (kinds.length === 0) return ['No sums solved yet.'];
  const total = (part: 'solved' | 'firstTry'): number => kinds.reduce((sum, [, tally]) => sum + tally[part], 0);
  const all: typeof kinds = [['all sums', { solved: total('solved'), firstTry: total('firstTry') }]];
  return [...kinds, ...(kinds.length > 1 ? all : [])].map(
    ([kind, { solved, firstTry }]) =>
      `${capitalise(kind)}: ${solved} solved, ${firstTry} right at first try (${Math.round((firstTry * 100) / solved)}%).`,
  );
}

export function journalLines(call: Call): string[] {
  const profile = profileOf(call);
  const collections = playOf(call)?.data.collections ?? [];
  const begun = progressOf({ collections }, profile.journal);
  const full = begun.filter(({ earned }) => earned);
  const achievements = full.flatMap(({ collection }) => collection.achievement ?? []);
  return [
    begun.length === 0
      ? 'No treasure yet. Break a treasure block to begin a collection.'
      : `Collections: ${begun.length} begun and ${full.length} full, out of ${collections.length}.`,
    ...begun.map(collectionLine),
    ...(achievements.length > 0 ? [`Achievements: ${achievements.join(', ')}.`] : []),
    ...sumLines(profile),
  ];
}
