import { hasRole, parseDirection, Vocabulary, type Command, type Feature } from '../../engine/index.ts';
import { AREA_WORDS, areaCommand, reloadCommand } from './areas.ts';
import { Courier, type Consult } from './courier.ts';
import { Describer } from './describing.ts';
import { exitCommands } from './exits.ts';
import { guide } from './guide.ts';
import { makingCommands } from './making.ts';
import { WORDS } from './parts.ts';
import { searchCommands } from './searching.ts';
import { settingCommands } from './setting.ts';

export type { Consult } from './courier.ts';

const KIND_WORDS = ['area', 'exit', ...Object.values(WORDS).flatMap((words) => words.split('|'))];
/** As in the mine's "dig down left". */
const FURTHER_AIM = /^(?:left|right|l|r|\d)$/;

/** Whether these words after the verb can only be meant as building. */
function isPlainlyBuilding(verb: string, [first = '', second]: readonly string[]): boolean {
  const isDirection = parseDirection(first) !== undefined;
  if (verb === 'area') return AREA_WORDS.includes(first);
  if (verb === 'dig') return isDirection && second !== undefined && !FURTHER_AIM.test(second);
  if (verb === 'link' || verb === 'unlink') return isDirection;
  return KIND_WORDS.includes(first) && second !== undefined;
}

/** These are everyday words, so a builder must still be able to play what has its own use for one. */
function sharing(command: Command): Command {
  const { verb } = command;
  return {
    ...command,
    givesWay(words, layer) {
      if (layer === 'socials' || layer === 'fallback') return false;
      if (layer === 'core' && verb === 'describe') return false;
      if (layer === 'core' && verb === 'where') return ['', 'am i', 'am i?'].includes(words.join(' '));
      return !isPlainlyBuilding(verb, words);
    },
  };
}

/** The commands with which builders change the areas. */
export function building(consult: Consult): Feature {
  const courier = new Courier(consult);
  const describer = new Describer(courier);
  const vocabulary = new Vocabulary(
    [
      ...exitCommands(courier),
      describer.command,
      ...settingCommands(courier),
      ...makingCommands(courier),
      ...searchCommands(courier),
      areaCommand(courier),
    ].map(sharing),
  );
  return {
    name: 'online building',
    commands: [reloadCommand(courier)],
    verbSources: [
      { layer: 'staff', vocabulary: (world, actor) => (hasRole(world, actor, 'builder') ? vocabulary : undefined) },
    ],
    modes: [courier.offer, describer.editor],
    helps: guide,
  };
}
