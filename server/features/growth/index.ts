import {
  areaLoaded,
  playerConnected,
  playerCreated,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { scoreRows, type ScoreRow } from '../player/index.ts';
import { FIRST_PROFILE, isInTown, profileOf, skillUsed } from '../sheet/index.ts';
import { improveByUse, learnWhatIsDue } from './learning.ts';
import { experiencePerLevel, rebuild, TOP_LEVEL } from './levels.ts';
import { skills } from './skills.ts';
import { commands, MASTER_FLAGS } from './teachers.ts';

export { registerLearnable, whyUnlearned } from './learning.ts';
export { callingOf, experiencePerLevel, gainExperience, rebuild, setLevel, TOP_LEVEL } from './levels.ts';
export { skills } from './skills.ts';

function growthRows(world: World, player: Entity): ScoreRow[] {
  const { level, race, class: calling, chosen, experience, practices, trains } = profileOf(world, player);
  const progress = `${experience} of ${experiencePerLevel(world, player)} towards level ${level + 1}`;
  return [
    { label: 'Level', value: String(level) },
    { label: 'Race', value: race },
    { label: 'Class', value: chosen ? calling : `${calling} (type "choose" to see the others)` },
    { label: 'Experience', value: level < TOP_LEVEL ? progress : 'all there is to gain' },
    { label: 'To spend', value: `${counted(practices, 'practice')}, ${counted(trains, 'training point')}` },
  ];
}

const HELP = `Winning fights earns experience, and enough of it brings a new level, up to ${TOP_LEVEL}. \
Each level gives hit points, mana, movement, practices and a training point.

"skills" and "spells" list what your class learns. Each starts at 1%. Find a teacher and type "practice" and its name \
to raise it as far as 75%. Beyond that it improves as you use it. A trainer lets you "train" an attribute. \
"score" shows how far you have come.`;

export const growth: Feature = {
  name: 'growth',
  commands,
  traits: [skills.trait],
  helps: [{ keywords: ['levels', 'experience', 'learning'], text: HELP }],
  understands: { 'creature flag': MASTER_FLAGS },
  listeners: [
    playerCreated.listen((world, { player }) => rebuild(world, player, FIRST_PROFILE)),
    // The tables may have changed since they last played, or just now.
    playerConnected.listen((world, { player }) => void learnWhatIsDue(world, player)),
    areaLoaded.listen((world, { area }) => {
      if (area.traits) for (const player of world.entities.online) learnWhatIsDue(world, player);
    }),
    skillUsed.listen(improveByUse),
    scoreRows.listen((world, { player }) => (isInTown(world, player) ? growthRows(world, player) : undefined)),
  ],
};
