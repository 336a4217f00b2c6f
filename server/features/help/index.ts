import { joinText, listInWords, type Text } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import {
  Hook,
  type Entity,
  command,
  didYouMean,
  refuse,
  type Call,
  type Feature,
  type Refusal,
} from '../../engine/index.ts';
import { firstScreen } from './command-views.ts';
import { commandGroups, entriesFor, keywordsFitting, pageView, type Entry } from './entries.ts';
import { pagesFor } from './pages.ts';

export { greetingOf } from './pages.ts';

const MOST_OTHER_TOPICS = 8;

/** An old world's licence may require `credits` to name its makers, whom it lists on the page `diku`. */
const CREDIT_PAGES = new Set(['credits', 'diku']);

function remark(text: string): View {
  return { kind: 'sentence', topic: 'help', text };
}

function viewsOn(entries: readonly Entry[], keyword: string): View[] {
  const from = (wanted: Entry['source']): View[] =>
    entries.flatMap(({ source, keywords, views }) => (source === wanted && keywords.includes(keyword) ? views() : []));
  const [ours, theirs] = [from('declared'), from('written')];
  if (ours.length === 0 || theirs.length === 0) return [...ours, ...theirs];
  return [...ours, remark('There is also a page on that word. Where the two differ, go by the one above.'), ...theirs];
}

function explain({ world, actor }: Call, typed: string): View[] | Refusal {
  const entries = entriesFor(world, actor);
  const asked = typed.replace(/^(['"])(.+)\1$/, '$2').trim();
  const words = asked.toLowerCase().split(/\s+/);
  const exact = viewsOn(entries, words.join(' '));
  if (exact.length > 0) return exact;

  const [meant, ...others] = keywordsFitting(entries, words);
  if (meant === undefined) {
    const known = entries.flatMap(({ keywords }) => keywords);
    const hint = didYouMean(words.join(' '), known) || ' Type "help" for the commands, or "help topics".';
    return refuse('There is no help on "{asked}".{hint}', { asked, hint });
  }
  const alsoFit = others.slice(0, MOST_OTHER_TOPICS).map((keyword) => `"${keyword}"`);
  const footer = alsoFit.length > 0 ? [remark(`You may also have meant ${listInWords(alsoFit, 'or')}.`)] : [];
  return [...viewsOn(entries, meant), ...footer];
}

/** Answer how to play where the reader is. Plain `help` shows it in place of the usual opening. */
export const localGuide = new Hook<{ readonly reader: Entity }, Text>();

function overview({ world, actor }: Call): View[] {
  const guides = world
    .gather(localGuide, { reader: actor })
    .map((text): View => ({ kind: 'page', topic: 'help', text }));
  return [...guides, ...firstScreen(commandGroups(world, actor)).slice(guides.length > 0 ? 1 : 0)];
}

const helpCommand = command({
  syntax: 'help <topic:text?>',
  aliases: ['?'],
  group: 'You',
  role: 'player',
  essential: true,
  help: 'List the commands, or explain one command or topic. "help topics" lists the topics, and "help commands" says what each command does.',
  run({ world, actor, topic }) {
    const views = topic === undefined ? overview({ world, actor }) : explain({ world, actor }, topic);
    if (!Array.isArray(views)) return views;
    for (const view of views) world.show(actor, view);
    return undefined;
  },
});

const credits = command({
  syntax: 'credits',
  group: 'You',
  role: 'player',
  help: 'See who made this world.',
  run({ world, actor }) {
    const items = [...world.atlas.areas.values()].flatMap((area) => {
      const credit = area.credits ?? area.builders;
      return credit ? [joinText([area.name, credit], ': ')] : [];
    });
    world.show(actor, remark('This world runs on Mudwright.'));
    if (items.length > 0) world.show(actor, { kind: 'list', topic: 'help', title: 'Its areas:', items });
    for (const page of pagesFor(world, actor)) {
      if (page.keywords.some((keyword) => CREDIT_PAGES.has(keyword))) world.show(actor, pageView(page));
    }
  },
});

export const help: Feature = { name: 'help', commands: [helpCommand, credits] };
