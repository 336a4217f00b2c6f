import {
  command,
  concealing,
  inScope,
  objectDefOf,
  refuse,
  Vocabulary,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { joinText, listInWords } from '../../protocol/text.ts';
import { closeLook, roomLineOf } from '../looking/index.ts';
import { hasObjectFlag, isAffected, isInTown } from '../sheet/index.ts';

/** How a flag shows, and the sense that it takes to notice it. */
const SIGNS: readonly { readonly flag: string; readonly word: string; readonly sense?: string }[] = [
  { flag: 'glow', word: 'glowing' },
  { flag: 'hum', word: 'humming' },
  { flag: 'dark', word: 'shadowy' },
  { flag: 'invisible', word: 'invisible' },
  { flag: 'magic', word: 'magical', sense: 'detect-magic' },
  { flag: 'evil', word: 'evil', sense: 'detect-evil' },
  { flag: 'bless', word: 'blessed', sense: 'detect-good' },
];

function signsOn(world: World, viewer: Entity, item: Entity): string[] {
  if (item.kind !== 'object') return [];
  const signs = SIGNS.filter(
    ({ flag, sense }) => hasObjectFlag(world, item, flag) && (!sense || isAffected(world, viewer, sense)),
  );
  return signs.length > 0 && isInTown(world, viewer) ? signs.map(({ word }) => word) : [];
}

const TUNES = [
  'a jig so quick that the fiddle seems to trip over itself',
  'a slow song about a ship that sailed to the moon',
  'a march for drums, trumpets and one late tuba',
  'a lullaby that dragons sing to their eggs',
  'a waltz that goes round and round and never quite ends',
];

function isJukebox(world: World, thing: Entity): boolean {
  return objectDefOf(world, thing)?.type === 'jukebox';
}

const LISTENING = new Vocabulary([
  command({
    syntax: 'listen [to] <what:words?>',
    group: 'Things',
    role: 'player',
    spelledOut: true,
    help: 'Hear a tune from the jukebox here.',
    run({ world, actor }) {
      const jukebox = inScope({ world, actor, scope: 'lying' }).find((thing) => isJukebox(world, thing));
      const tune = world.dice.pick(TUNES);
      if (!jukebox || !tune) return refuse('{Actor} cannot find the jukebox.');
      return world.tell('{Jukebox} {play} {tune}.', { jukebox, tune });
    },
  }),
]);

/** What can be noticed about a thing, and the kinds of thing that are there to be looked at, heard or sold. */
export const curios: Feature = {
  name: 'curios',
  understands: {
    'object type': ['jukebox'],
    affect: SIGNS.flatMap(({ sense }) => sense ?? []),
    'object flag': [...SIGNS.map(({ flag }) => flag), 'visible-death'],
  },
  verbSources: [
    {
      layer: 'things',
      vocabulary: (world, actor) =>
        isInTown(world, actor) && world.contents(actor.place).some((thing) => isJukebox(world, thing))
          ? LISTENING
          : undefined,
    },
  ],
  listeners: [
    concealing.listen((world, { entity }) => {
      const holder = world.entity(entity.place);
      if (holder?.kind !== 'mobile' || !hasObjectFlag(world, entity, 'visible-death')) return undefined;
      return (viewer) => viewer !== holder;
    }),
    closeLook.listen((world, { viewer, entity }) => {
      const signs = signsOn(world, viewer, entity);
      if (signs.length > 0) world.reply(viewer, 'It is {signs}.', { signs: listInWords(signs) }, 'look');
      if (isJukebox(world, entity) && isInTown(world, viewer))
        world.reply(viewer, 'Type "listen" for a tune.', {}, 'look');
    }),
    roomLineOf.listen((world, { viewer, entity }) => {
      const signs = signsOn(world, viewer, entity);
      const line = signs.length > 0 ? objectDefOf(world, entity)?.roomLine : undefined;
      return line?.length ? joinText([line, ` (${signs.join(', ')})`]) : undefined;
    }),
  ],
};
