import { timer, wordFor, type Entity, type RoomDef, type Slots, type World } from '../../engine/index.ts';
import { plain, type Text } from '../../protocol/text.ts';
import { isAwake } from '../sheet/index.ts';
import { fire, hasTrigger, programsFor, runAll } from './firing.ts';
import { libraryOf } from './library.ts';
import { isAtEase } from './passing.ts';
import { DEEPEST, runningChain, runProgram } from './runner.ts';
import { isNearlySaid, isSaid, isSeen } from './smaug/phrases.ts';
import { actingFor, isCreature, type Host } from './stand-in.ts';
import { hostsAround } from './surroundings.ts';
import { reactions } from './waiting.ts';

const MOST_WAITING = 3;

export const reactionTimer = timer('programs.react', (world, owner) => {
  const find = (): Host | undefined => world.entity(owner) ?? world.atlas.rooms.get(String(owner));
  const waiting = world.get(reactions, owner) ?? [];
  world.set(reactions, owner, undefined);
  for (const { program: id, depth, characters, objects } of waiting) {
    const [program, host] = [libraryOf(world.atlas).programs.get(id), find()];
    const [actor, second] = characters.map((each) => world.entity(each));
    const [item, otherItem] = objects.map((each) => world.entity(each));
    if (program && host) runProgram(world, program, host, { actor, second, item, otherItem }, depth);
  }
});

function entitiesIn(slots: Slots): Entity[] {
  return Object.values(slots).filter((value) => typeof value === 'object' && 'place' in value);
}

/** A sentence comes in the middle of a rule, so the `act` program that it sets off waits for the next pulse. */
export function overhear(world: World, host: Host, template: Text, slots: Slots): void {
  if (!hasTrigger(world, host, 'act')) return;
  if (isCreature(host) && (!world.entity(host.id) || !isAwake(world, host))) return;
  const depth = runningChain(world)?.depth ?? 0;
  const waiting = world.get(reactions, host.id) ?? [];
  const named = entitiesIn(slots);
  const characters = named.filter(({ kind }) => kind !== 'object').map(({ id }) => id);
  if (characters[0] === host.id || depth >= DEEPEST || waiting.length >= MOST_WAITING) return;
  const sentence = actingFor(world, host, (viewer) => plain(wordFor(world, viewer, template, slots))) ?? '';
  const programs = programsFor(world, host, 'act', (phrase, { dialect }) =>
    dialect ? isSeen(phrase, sentence) : sentence.includes(phrase),
  );
  if (programs.length === 0) return;
  const objects = named.filter(({ kind }) => kind === 'object').map(({ id }) => id);
  world.set(reactions, host.id, [
    ...waiting,
    ...programs.map(({ id }) => ({ program: id, depth, characters, objects })),
  ]);
  world.after(1, reactionTimer, host.id);
}

/** A room hears what a character in it does in its own sight. */
export function overhearInRoom(world: World, audience: readonly Entity[], template: Text, slots: Slots): void {
  if (libraryOf(world.atlas).uses.room.size === 0) return;
  const [actor] = entitiesIn(slots);
  const room: RoomDef | undefined = actor && audience.includes(actor) ? world.roomOf(actor) : undefined;
  if (room) overhear(world, room, template, slots);
}

export function hearSpeech(world: World, actor: Entity, words: string): void {
  for (const host of hostsAround(world, actor)) {
    if (!hasTrigger(world, host, 'speech') || (isCreature(host) && host.def === actor.def)) continue;
    const isListening = actor.kind === 'player' && (!isCreature(host) || isAtEase(world, host));
    const answered = fire(
      world,
      host,
      'speech',
      (phrase, { dialect }) => (dialect ? isSaid(phrase, words) : isListening && words.includes(phrase)),
      { actor },
    );
    if (answered) continue;
    const near = programsFor(world, host, 'speech', (phrase, { dialect }) => !!dialect && isNearlySaid(phrase, words));
    runAll(world, host, near.slice(0, 1), { actor });
  }
}
