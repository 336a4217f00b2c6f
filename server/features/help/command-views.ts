import { joinText, listInWords, type Text } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import type { Command } from '../../engine/index.ts';

const GROUP_ORDER = ['Looking', 'Moving', 'Things', 'Talking', 'Games', 'You', 'Staff'];
/** Only named on the first screen, which has to fit 24 rows. */
const FOLDED = ['Fighting', 'Magic', 'Shopping', 'Groups', 'Building'];
const UNGROUPED = 'Other';

export type Groups = ReadonlyMap<string, readonly Command[]>;

/** The usual groups in their order, then any that a plugin brings. */
export function groupsOf(commands: readonly Command[]): Groups {
  const groups = new Map<string, Command[]>(GROUP_ORDER.map((name) => [name, []]));
  for (const command of commands) {
    const name = command.group ?? UNGROUPED;
    groups.set(name, [...(groups.get(name) ?? []), command]);
  }
  return new Map([...groups].filter(([, members]) => members.length > 0));
}

function typed(text: string): Text {
  return [{ text, role: 'command' }];
}

function summaryOf({ help }: Command): string {
  return /^.*?[.!?](?=\s|$)/s.exec(help)?.[0] ?? help;
}

export function firstScreen(groups: Groups): View[] {
  const items = [...groups]
    .filter(([name]) => !FOLDED.includes(name))
    .map(([name, commands]) => `${name}: ${commands.map(({ verb }) => verb).join(', ')}`);
  const folded = FOLDED.filter((name) => groups.has(name)).map((name) => `"help ${name.toLowerCase()}"`);
  return [
    {
      kind: 'page',
      topic: 'help',
      text:
        'Type what you want to do, then press Enter. Try "look" to see where you are, "north" to walk north, or ' +
        '"say hello". The first few letters of a word are usually enough.',
    },
    { kind: 'list', topic: 'help', title: 'Commands you can use here:', items },
    {
      kind: 'page',
      topic: 'help',
      text:
        `For more, type "help" and a command or a heading: ${listInWords(['"help look"', ...folded], 'or')}. ` +
        '"help topics" lists the other pages. ' +
        'If you use a screen reader, type "config reader on".',
    },
  ];
}

export function groupView(name: string, commands: readonly Command[]): View {
  const items = commands.map((command) => joinText([typed(command.verb), summaryOf(command)], ': '));
  return { kind: 'list', topic: 'help', title: `${name}:`, items };
}

export function commandView({ verb, forms, help, aliases = [], spelledOut }: Command): View {
  const otherWords = aliases.map((alias) => `"${alias}"`);
  const lines = [
    ...forms.toSorted((a, b) => a.usage.length - b.usage.length).map(({ usage }) => joinText(['Type: ', typed(usage)])),
    help,
    ...(otherWords.length > 0 ? [`In place of "${verb}" you can type ${listInWords(otherWords, 'or')}.`] : []),
    ...(spelledOut ? ['It must be typed in full.'] : []),
  ];
  return { kind: 'page', topic: 'help', title: `Help: ${verb}`, text: joinText(lines, '\n') };
}
