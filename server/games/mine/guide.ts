import type { HelpDef } from '../../engine/index.ts';

export const KEY_LINES: readonly string[] = [
  'Arrows: walk and climb.',
  'P or A: pickaxe. D: drill. T: TNT. Space: empty hands.',
  'Enter, then an arrow: use your tool that way. TNT needs only Enter.',
  'Enter, then Y, U, B or N: up left, up right, down left or down right.',
  'H, then an arrow: hook on to a block, to dig while you climb.',
  '1 to 7: choose your power. Equals sign: do a sum to recharge.',
  'S: go to the surface. L: look around. J: journal.',
  'Escape: menu. Question mark: these keys. Q: stop using keys in a terminal.',
];

export const GUIDE = [
  'Dig for minerals, fossils and things from long ago. Sums charge your tools. There is no clock, you cannot get hurt, and a wrong answer costs nothing.',
  'Move with "left", "right", "up" and "down". You can climb anywhere underground. "surface" takes you back to the top, "look" says what is around you, and "home" leaves the mine.',
  'Take a tool with "pickaxe", "drill" or "tnt", then type "use" and a direction, such as "use down" or "use up left". The pickaxe breaks one block beside you, the drill pulls you along a line, and TNT clears a space all round. To dig while you climb, hook on first, as in "hook left".',
  'Dirt is free to dig, but stone and treasure each take 1 charge. When you need charge, a sum opens: type its answer. "power 3" makes each sum give 3 charges, and changes the kind of sum. Deeper down, the numbers are bigger and the finds are rarer.',
  '"journal" shows your finds and your sums, and "menu" your saved games. In a terminal, type "keys" to play one key at a time. "help mine keys" lists the keys.',
  'DiamondQuest is after the game of that name by MousePaw Media (lead Jason C. McDonald).',
].join('\n\n');

export const helps: readonly HelpDef[] = [
  { keywords: ['mine', 'diamondquest'], text: `To play, type "enter mine" at the inn.\n\n${GUIDE}` },
  { keywords: ['mine keys'], text: KEY_LINES.join('\n\n') },
];
