import type { View } from '../../protocol/views.ts';
import { availableCommands, type Entity, type HelpDef, type World } from '../../engine/index.ts';
import { commandView, groupsOf, groupView, type Groups } from './command-views.ts';
import { pagesFor } from './pages.ts';

/** Something that `help` can show. */
export interface Entry {
  readonly keywords: readonly string[];
  /** A `declared` entry is drawn from the commands themselves. A `written` one may describe another server. */
  readonly source: 'declared' | 'written';
  readonly views: () => View[];
}

export function pageView({ keywords, text, untitled }: HelpDef): View {
  return { kind: 'page', topic: 'help', text, ...(!untitled && { title: `Help: ${keywords.join(', ')}` }) };
}

/** Socials are left to their own command, as a world may have hundreds. */
export function commandGroups(world: World, reader: Entity): Groups {
  return groupsOf(
    availableCommands(world, reader).flatMap(({ layer, command }) => (layer === 'socials' ? [] : command)),
  );
}

function topicsView(pages: readonly HelpDef[]): View {
  const topics = new Set(['commands', ...pages.flatMap(({ keywords }) => keywords.slice(0, 1))]);
  const title = 'Help topics. Type "help" and one of these:';
  return { kind: 'page', topic: 'help', title, text: [...topics].toSorted().join(', ') };
}

function declared(keywords: readonly string[], views: () => View[]): Entry {
  return { keywords, source: 'declared', views };
}

/** All that this reader can ask about, in the order in which it gets an abbreviation. */
export function entriesFor(world: World, reader: Entity): Entry[] {
  const groups = [...commandGroups(world, reader)];
  const pages = pagesFor(world, reader);
  return [
    ...availableCommands(world, reader).map(({ command }) =>
      declared([command.verb, ...(command.aliases ?? [])], () => [commandView(command)]),
    ),
    ...groups.map(([name, commands]) => declared([name.toLowerCase()], () => [groupView(name, commands)])),
    declared(['commands'], () => groups.map(([name, commands]) => groupView(name, commands))),
    declared(['topics'], () => [topicsView(pages)]),
    ...pages.map((page): Entry => ({ keywords: page.keywords, source: 'written', views: () => [pageView(page)] })),
  ];
}

/** For each entry that the words abbreviate, its first keyword that fits: `mag mis` fits "magic missile". */
export function keywordsFitting(entries: readonly Entry[], words: readonly string[]): string[] {
  const fits = (keyword: string): boolean => {
    const parts = keyword.split(' ');
    return words.every((word, index) => parts[index]?.startsWith(word));
  };
  return [...new Set(entries.flatMap(({ keywords }) => keywords.find(fits) ?? []))];
}
