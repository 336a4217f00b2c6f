import { z } from 'zod';
import { modeOf, refOf, seconds, state } from '../../engine/index.ts';
import { CELL_CODES } from '../../protocol/mine-views.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import { saveRows } from './ground.ts';
import { collect } from './journal.ts';
import { companionsOf, saveMiner, type Companion, type Play } from './play.ts';
import { stanceOf, type Moved, type Outcome } from './rules/index.ts';
import { showBystanders, showResult, showStatus, sightOf, type Change } from './showing.ts';
import { distance, footingNews, glance, NEAR } from './words.ts';

/** However many dig nearby, a miner is told of it at most this often, so a screen reader keeps up. */
const QUIET_SPELL = seconds(15);
const quietUntil = state('mine.quiet', z.number());

function tellNeighbours(play: Play, companions: readonly Companion[], finds: readonly string[]): void {
  const { world, actor, miner } = play;
  const to = companions
    .filter((other) => distance(miner.at, other.miner.at) <= NEAR)
    .map(({ player }) => player)
    .filter((player) => (world.get(quietUntil, player) ?? 0) <= world.now && !modeOf(world, player));
  for (const player of to) world.set(quietUntil, player, world.now + QUIET_SPELL);
  const template = finds.length > 0 ? '{Actor} {find} treasure nearby: {finds}.' : '{Actor} {are} digging nearby.';
  world.tell(template, { actor, finds: listInWords(finds) }, { to });
}

function newsFor({ led, fell }: Moved): string {
  if (led) return `{Actor} {set} off TNT. You run to safety and come back${fell ? ', then drop gently down' : ''}.`;
  return fell
    ? '{Actor} {dig} away what held you up, and you drop gently down.'
    : '{Actor} {dig} away the block that you were hooked on to.';
}

/** Those whose footing has changed: the rules name who was moved, but not who merely lost a floor. */
function affectedBy(
  before: Play,
  outcome: Outcome,
  companions: readonly Companion[],
): (Companion & { moved?: Moved })[] {
  return companions.flatMap(({ player, miner }) => {
    const moved = outcome.others.find(({ ref }) => ref === refOf(player));
    if (moved) return [{ player, miner: moved.miner, moved }];
    return stanceOf(before.mine, miner) === stanceOf(outcome.mine, miner) ? [] : [{ player, miner }];
  });
}

/** Saves what an action did and shows it to everyone. `words` is a sentence about it for the actor. */
export function carryOut(before: Play, outcome: Outcome, words?: string): void {
  const { world, actor, area } = before;
  const { mine, miner, opened, motions } = outcome;
  const play = { ...before, mine, miner };
  const companions = opened.length + outcome.others.length > 0 ? companionsOf(before) : [];
  const affected = affectedBy(before, outcome, companions);
  const everyone = [{ player: actor, miner }, ...affected];
  for (const one of everyone) saveMiner(play, one.player, one.miner);
  saveRows(world, area.id, mine, [...new Set(opened.map(([, row]) => row))]);

  if (words !== undefined) world.reply(actor, words, { blocks: counted(opened.length, 'block') });
  const finds = outcome.treasures.map((spot) => collect(play, spot));
  if (motions.some((motion) => motion.kind === 'fall' && motion.ref === play.ref)) {
    world.reply(actor, '{Actor} {drop} gently down.');
  }
  const change: Change = {
    cells: opened.map(([column, row]) => [column, row, CELL_CODES.cave]),
    miners: everyone.map((one) => sightOf(play, one.player, one.miner)),
    gone: [],
    motions,
  };
  const hasNewSurroundings = opened.length > 0 || distance(before.miner.at, miner.at) > 0;
  // A typed command's view is read out with the whole status line, but a key's change is not.
  const footing = play.via === 'key' ? footingNews(before, play) : [];
  showResult(play, change, hasNewSurroundings ? [...footing, ...glance(play)] : []);
  showBystanders(play, change);

  for (const { player, miner: other, moved } of affected) {
    const template = moved ? newsFor(moved) : '{Actor} {dig} away your floor, so you are climbing now.';
    world.tell(template, { actor }, { to: player });
    showStatus({ ...play, actor: player, ref: refOf(player), miner: other });
  }
  const unaffected = companions.filter(({ player }) => !affected.some((one) => one.player === player));
  if (opened.length > 0) tellNeighbours(play, unaffected, finds);
}
