import type { TraitSite } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { cellOf, gridOf, has, type Grid } from './grid.ts';
import { ACTIONS, TYPE } from './kinds.ts';
import { completed, type WrittenRules } from './settings.ts';

/** No map may have these as verbs. Add no word: a map that loads today would stop loading. */
const REFUSED_VERBS: ReadonlySet<string> = new Set(
  `home surrender ignore unignore prompt alias unalias review staff transfer force at restore advance peace
  invis quit register config say tell chat emote who exits goto stat load purge reload shutdown audit
  report reports mute unmute mutes ban unban bans addresses announce invite uninvite invitations wait go
  map score best restart`.split(/\s+/),
);

/** Another word for the last verb, since the core's `help` cannot be replaced. */
export const GUIDE = 'guide';

const TAKEN = 'is also a command of the server, which comes first for those who may use it. Choose another word.';

const ONE_WORD = /^\p{L}[\p{L}\p{M}\p{N}-]*$/u;

const NEEDED = [
  ['money', TYPE.money],
  ['merchant', TYPE.merchant],
  ['locked thing', TYPE.locked],
] as const;

/** Says what a win needs that no walk from the start can reach, if anything. */
export function outOfReach(grid: Grid): string | undefined {
  if (!grid.start) return 'the map has no tiles';
  const distances = grid.distances((tile) => (tile === grid.start ? 0 : Infinity));
  const reached = grid.tiles.filter(({ index }) => distances[index] !== Infinity);
  const lacking = NEEDED.filter(([, type]) => !reached.some((tile) => has(tile, type))).map(([name, type]) => {
    const cutOff = grid.tiles.find((tile) => has(tile, type));
    return `no ${name} (type ${type}${cutOff ? `; ${cellOf(cutOff)} is cut off` : ''})`;
  });
  return lacking.length > 0 ? `${listInWords(lacking)} can be reached from ${cellOf(grid.start)}` : undefined;
}

function faultOf(verb: string, index: number, verbs: readonly string[]): string | undefined {
  const usualPlace = ACTIONS.findIndex((action) => action === (verb === GUIDE ? 'help' : verb));
  if (!ONE_WORD.test(verb)) return 'must be one word that starts with a letter.';
  if (verbs.indexOf(verb) < index) return 'is in the list twice. Each verb needs a word of its own.';
  if (REFUSED_VERBS.has(verb)) return 'is a command that players need for something else. Choose another word.';
  if (usualPlace === -1 || usualPlace === index) return undefined;
  return `is in the place of "${ACTIONS[index]}". Verbs can be renamed, but their order is fixed.`;
}

function checkVerbs(verbs: readonly string[], { report, keepsWord }: TraitSite): void {
  if (verbs.length !== ACTIONS.length) {
    const wanted = `${ACTIONS.length} words, one for each of these in order: ${ACTIONS.join(', ')}`;
    return report('error', ['verbs'], `"verbs" needs ${wanted}. It has ${verbs.length}.`);
  }
  for (const [index, verb] of verbs.entries()) {
    const fault = faultOf(verb, index, verbs);
    if (fault) report('error', ['verbs', index], `the verb "${verb}" ${fault}`);
    else if (verb !== 'help' && keepsWord?.(verb)) report('warning', ['verbs', index], `the verb "${verb}" ${TAKEN}`);
  }
}

export function checkRules(rules: WrittenRules, site: TraitSite): void {
  const { area, report } = site;
  if (rules.verbs) checkVerbs(rules.verbs, site);
  const { start, most } = completed(rules).life;
  if (start > most) report('error', ['life', 'start'], `life cannot start at ${start} when the most is ${most}.`);
  const lacking = outOfReach(gridOf(area));
  if (lacking) report('warning', [], `nobody can win, because ${lacking}.`);
}
