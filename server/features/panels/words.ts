import { availableCommands, roleOf, type Entity, type World } from '../../engine/index.ts';
import type { WordsPanel } from '../../protocol/panels.ts';

const lastListed = new WeakMap<Entity, { readonly grounds: readonly unknown[]; readonly panel: WordsPanel }>();

/** The list is long, so the same panel comes back until something that it rests on changes. */
export function wordsPanel(world: World, player: Entity): WordsPanel {
  const vocabularies = world.rules.verbSources.map((source) => source.vocabulary(world, player));
  const grounds = [roleOf(world, player), world.realmOf(player), ...vocabularies];
  const last = lastListed.get(player);
  if (last?.grounds.every((ground, index) => ground === grounds[index])) return last.panel;
  // An old world's socials are not all fit to suggest to a child.
  const verbs = availableCommands(world, player)
    .filter(({ layer }) => layer !== 'socials' && layer !== 'fallback')
    .map(({ command }) => command.verb);
  const panel: WordsPanel = { kind: 'words', verbs: verbs.toSorted() };
  lastListed.set(player, { grounds, panel });
  return panel;
}
