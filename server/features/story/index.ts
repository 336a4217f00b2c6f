import {
  command,
  form,
  refuse,
  removing,
  type Call,
  type Entity,
  type Feature,
  type Realm,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { localGuide } from '../help/index.ts';
import { dropping, taking } from '../items/index.ts';
import { roomView } from '../looking/index.ts';
import { acceptGift, giftTrigger, hint, refusalOf, runEnded, STORY_REALM } from '../triggers/index.ts';
import { go, passingThrough } from './going.ts';
import { map } from './map.ts';
import { endAllRuns, endRun, findsTrait, forgetLostFind, visit } from './run.ts';

function offer(call: Call & { readonly thing: Entity; readonly person: Entity }): Refusal | void {
  const { world, actor, thing, person } = call;
  if (person.kind === 'player') return refuse('In this story, everyone finds their own things.');
  const fitting = giftTrigger(call, thing, person);
  if (!fitting) return refuse('{Person} {have} no use for {thing}.', { person, thing });
  const refusal = refusalOf(fitting);
  if (refusal) return refusal;
  world.reply(actor, '{Actor} {give} {thing} to {person}.', { thing, person });
  acceptGift(fitting, thing);
}

const give = command({
  syntax: 'give <thing:carried> [to] <person:here>',
  group: 'Things',
  role: 'player',
  help: 'Offer something that you carry to one of the characters.',
  run: offer,
  also: [form('give <person:here> <thing:carried>', offer)],
});

const realm: Realm = {
  name: STORY_REALM,
  commands: [go, give, map, hint],
  showPlace(world, viewer, room) {
    const area = world.atlas.areaOf(room.id);
    if (area) visit(world, viewer, area, room);
    if (!world.get(passingThrough, viewer)) world.show(viewer, roomView(world, viewer, room));
  },
};

const isInStory = (world: World, actor: Entity): boolean => world.realmOf(actor) === realm;

/** Puzzle stories, in which players share the places and nothing else. */
export const story: Feature = {
  name: 'story',
  realms: [realm],
  traits: [findsTrait],
  listeners: [
    localGuide.listen((world, { reader }) => {
      const area = isInStory(world, reader) ? world.atlas.areaOf(String(reader.place)) : undefined;
      return area?.helps.find(({ keywords }) => keywords.includes(area.id))?.text;
    }),
    taking.listen((world, { actor, item }) =>
      isInStory(world, actor) && item.privateTo === undefined ? refuse('{Item} {belong} here.', { item }) : undefined,
    ),
    dropping.listen((world, { actor, item }) =>
      isInStory(world, actor) ? refuse('{Actor} had better hold on to {item}.', { item }) : undefined,
    ),
    runEnded.listen((world, { actor, area }) => endRun(world, actor, area)),
    removing.listen((world, { entity }) => {
      if (entity.kind === 'player') endAllRuns(world, entity);
      else forgetLostFind(world, entity);
    }),
  ],
};
