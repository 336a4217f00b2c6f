import { refuse, type Refusal } from '../../engine/index.ts';
import type { Play, Via } from './play.ts';
import type { Direction, Reason } from './rules/index.ts';
import { inWords, whatLies } from './words.ts';

const ADVICE = {
  tool: { typed: 'Type "pickaxe", "drill" or "tnt".', key: 'Press P for the pickaxe, D for the drill or T for TNT.' },
  drillDown: { typed: 'Type "drill", then "use down".', key: 'Press D, then Enter, then the down arrow.' },
  dig: {
    typed: 'To dig it, take a tool and type "use {way}".',
    key: 'To dig it, take a tool, then press Enter and that arrow.',
  },
  hook: { typed: 'Type "hook left", "hook right" or "hook up"', key: 'Press H and then an arrow' },
  look: { typed: 'Type "look" to find a block.', key: 'Press L to find a block.' },
} as const;

function templates(via: Via): Record<Reason, string> {
  return {
    blocked: `There is {block} in the way. ${ADVICE.dig[via]}`,
    edge: 'That is the edge of the mine. Try the other way.',
    sky: 'There is only sky above, and nothing to climb. Try left, right or digging down.',
    mantle: 'That is the mantle, the very bottom of the mine, and nothing can break it. Try left, right or up.',
    'nothing-there': `There is no block that way, only {block}. ${ADVICE.look[via]}`,
    'no-tool': `{Actor} {need} a tool for that. ${ADVICE.tool[via]}`,
    'needs-direction': 'Which way? Type "use" and a direction, such as "use left" or "use down right".',
    climbing: `{Actor} {need} both hands to climb. ${ADVICE.hook[via]} to hang from a block, or climb down to a floor.`,
    underfoot: `The pickaxe cannot break the block that {actor} {are} standing on, but the drill can. ${ADVICE.drillDown[via]}`,
    corner: 'That corner is out of reach. Break one of the two blocks next to it first.',
    'hook-side':
      'The pickaxe cannot reach the side that {actor} {are} hooked on to. Dig another way, or hook on to another side.',
    'not-straight': 'The drill goes only left, right, up or down. The pickaxe can reach corners.',
    'nowhere-to-run':
      'There is nowhere safe to run to, so the TNT stays unlit. Dig a longer tunnel, or choose a lower power.',
    'no-such-level': 'Power goes from {least} to {most}. Choose one of those.',
  };
}

/** Why not, and what to try, in terms of keys or of typed commands. */
export function refusalFor(play: Play, reason: Reason, direction?: Direction): Refusal {
  const about = direction && { block: whatLies(play, direction), way: inWords(direction) };
  const slots = { ...play.data.power, ...about };
  if (reason !== 'blocked') return refuse(templates(play.via)[reason], slots);
  if (about?.block === 'mantle') return refusalFor(play, 'mantle');
  if (direction === 'down')
    return refuse(`There is {block} below, which the drill can dig. ${ADVICE.drillDown[play.via]}`, slots);
  return refuse(templates(play.via).blocked, slots);
}
