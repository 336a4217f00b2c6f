import { z } from 'zod';
import {
  closeMode,
  isInKeyMode,
  mode,
  modeOf,
  refuse,
  type Call,
  type ModeAnswer,
  type Refusal,
} from '../../engine/index.ts';
import type { Action } from '../../protocol/board-view.ts';
import type { MenuView } from '../../protocol/mine-views.ts';
import { KEY_LINES } from './guide.ts';
import { journalLines } from './journal.ts';
import { playing, type Via } from './play.ts';
import { startProfile } from './profile-switching.ts';
import { LONGEST_NAME, NAME_RULE, profileNames, profileOf } from './profiles.ts';
import { NO_CHANGE, showResult } from './showing.ts';
import { glance } from './words.ts';

const openSchema = z.object({
  sheet: z.enum(['menu', 'journal', 'keys', 'name']),
  selected: z.number(),
  entry: z.string(),
});
type Open = z.infer<typeof openSchema>;
type Sheet = Open['sheet'];

const BACK: Action = { label: 'Back to the mine', command: 'close' };
const PROMPTS: Readonly<Record<Sheet, string>> = {
  menu: 'Type a choice, or "close": ',
  journal: 'Type "close" when you are done: ',
  keys: 'Type "close" when you are done: ',
  name: 'Name: ',
};

/** The key that opens a sheet closes it too. */
const OWN_KEYS: Readonly<Partial<Record<Sheet, string>>> = { journal: 'j', keys: '?' };
const STEPS = new Map(Object.entries({ up: -1, left: -1, down: 1, right: 1 }));

function contentOf(call: Call, { sheet, entry }: Open): Pick<MenuView, 'title' | 'lines' | 'items' | 'entry'> {
  const { name } = profileOf(call);
  if (sheet === 'journal') return { title: `${name}'s journal`, lines: journalLines(call), items: [BACK] };
  if (sheet === 'keys') return { title: 'Controls', lines: KEY_LINES, items: [BACK] };
  if (sheet === 'name') {
    const items = [
      { label: 'Start with this name', command: 'key enter' },
      { label: 'Back to the menu', command: 'menu' },
    ];
    return { title: 'New game', lines: ['Type a name for the new game, then press Enter.', NAME_RULE], items, entry };
  }
  const others = profileNames(call).filter((other) => other !== name);
  return {
    title: 'DiamondQuest',
    lines: [`You are playing as ${name}. Your game is always saved.`],
    items: [
      BACK,
      { label: 'New game', command: 'new' },
      ...others.map((other) => ({ label: `Play as ${other}`, command: `profile ${other}` })),
      { label: 'Journal', command: 'journal' },
      { label: 'Controls', command: 'controls' },
      { label: 'Leave the mine', command: 'home' },
    ],
  };
}

function show(call: Call, open: Open): undefined {
  menuMode.open(call.world, call.actor, open);
  call.world.show(call.actor, { kind: 'menu', topic: 'menu', ...contentOf(call, open), selected: open.selected });
}

export function openSheet(call: Call, sheet: Sheet): undefined {
  show(call, { sheet, selected: 0, entry: '' });
}

function closeAndRun(call: Call, via: Via, line: string): ModeAnswer {
  closeMode(call.world, call.actor);
  if (line !== BACK.command) return { run: line };
  return playing(call, via, (play) => showResult(play, NO_CHANGE, glance(play))) ?? undefined;
}

/** A name that is refused leaves the sheet open, to be put right. */
function finishNaming(call: Call, via: Via, name: string): Refusal | undefined {
  closeMode(call.world, call.actor);
  return playing(call, via, (play) => startProfile(play, name)) ?? undefined;
}

function nameKey(call: Call, open: Open, key: string): ModeAnswer {
  const letters = Array.from(open.entry);
  if (key === 'enter') return finishNaming(call, 'key', open.entry);
  if (key === 'backspace') return show(call, { ...open, entry: letters.slice(0, -1).join('') });
  if (!/^[\p{L}\p{N}]$/u.test(key) || letters.length >= LONGEST_NAME) return refuse(NAME_RULE);
  return show(call, { ...open, selected: 0, entry: open.entry + key });
}

function press(call: Call, open: Open, key: string): ModeAnswer {
  const { items } = contentOf(call, open);
  const step = STEPS.get(key);
  if (step) return show(call, { ...open, selected: (open.selected + step + items.length) % items.length });
  if (open.sheet === 'name') {
    const goesBack = key === 'escape' || (key === 'enter' && open.selected > 0);
    return goesBack ? openSheet(call, 'menu') : nameKey(call, open, key);
  }
  if (key === 'escape' || key.toLowerCase() === OWN_KEYS[open.sheet]) return closeAndRun(call, 'key', BACK.command);
  const chosen = key === 'enter' || key === 'space' ? items[open.selected] : items[Number(key) - 1];
  if (chosen) return closeAndRun(call, 'key', chosen.command);
  return refuse('Choose with the arrows and press Enter, or press Escape to go back to the mine.');
}

function input(call: Call, open: Open, line: string): ModeAnswer {
  const [, key] = /^key\s+(\S+)$/i.exec(line) ?? [];
  if (key !== undefined) return press(call, open, key.length > 1 ? key.toLowerCase() : key);
  if (line === '') return show(call, open);
  const word = line.toLowerCase();
  if (word === BACK.command) return closeAndRun(call, 'typed', word);
  const isName = open.sheet === 'name' && !/\s|^(menu|look|home|help|quit)$/.test(word);
  if (isName) return finishNaming(call, 'typed', line);
  const chosen = contentOf(call, open).items.find(
    ({ label }, index) => word === label.toLowerCase() || word === String(index + 1),
  );
  if (chosen || !/^\d+$/.test(line)) return closeAndRun(call, 'typed', chosen?.command ?? line);
  return refuse('There is no choice with that number. Type "close" to go back to the mine.');
}

/** For a client that has just been shown the mine afresh. */
export function showOpenSheet(call: Call): void {
  const open = modeOf(call.world, call.actor);
  if (open?.kind === menuMode) show(call, openSchema.parse(open.data));
}

export const menuMode = mode({
  name: 'mine.menu',
  schema: openSchema,
  prompt: (world, player, { sheet }) => ({ text: isInKeyMode(world, player) ? '> ' : PROMPTS[sheet], overlay: 'menu' }),
  input: (world, actor, open, line) => input({ world, actor }, open, line),
});
