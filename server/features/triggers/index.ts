import {
  areaLoaded,
  areaIdOf,
  here,
  placeShown,
  playerConnected,
  playerCreated,
  travelled,
  type Feature,
} from '../../engine/index.ts';
import { joinText } from '../../protocol/text.ts';
import { dropped, dropping, given, giving, taken, taking } from '../items/index.ts';
import { describing, inspecting } from '../looking/index.ts';
import { moving } from '../movement/index.ts';
import { said } from '../speech/index.ts';
import { holds } from './conditions.ts';
import { playerTimer } from './effects.ts';
import {
  around,
  fire,
  fireEach,
  firstFitting,
  mentions,
  onArea,
  onRoom,
  onThing,
  refusalOf,
  whyNot,
  withDetails,
} from './firing.ts';
import { acceptGift, giftTrigger } from './gifts.ts';
import { journal } from './journal.ts';
import { afterArrival, beforeMove, roomTimer, startRoomTimers } from './passing.ts';
import { unannounced } from './progress.ts';
import { talk, talking } from './talk.ts';
import { descriptionsTrait, traits } from './traits.ts';
import { onWhat, use } from './use.ts';
import { customVerbs } from './verbs.ts';

export { holds } from './conditions.ts';
export { perform } from './effects.ts';
export { refusalOf } from './firing.ts';
export { acceptGift, giftTrigger } from './gifts.ts';
export { hint } from './journal.ts';
export { conditionSchema, effectSchema, effectsSchema } from './language.ts';
export { problemCalled, runEnded, scriptCalled, STORY_REALM, type Occasion } from './occasion.ts';
export { flagOf, own, setFlag } from './progress.ts';
export { lookUp } from './references.ts';
export { checkEffects, checkerFor } from './traits.ts';

const changingDescriptions = describing.listen((world, { viewer, def, usual }) => {
  const variants = descriptionsTrait.of(def);
  const area = variants && world.atlas.areaOf(def.id);
  if (!area) return undefined;
  const holding = variants.filter((each) => holds({ world, actor: viewer, area }, each.if));
  const base = holding.find(({ text }) => text !== undefined)?.text ?? usual;
  return joinText(
    [base, ...holding.map(({ add }) => add ?? '')].filter((part) => part.length > 0),
    ' ',
  );
});

/** Lets an area answer its players, as data. */
export const triggers: Feature = {
  name: 'triggers',
  traits,
  commands: [use, talk, journal],
  verbSources: [customVerbs],
  modes: [onWhat, talking],
  timers: [roomTimer, playerTimer],
  listeners: [
    changingDescriptions,
    moving.listen((world, move) => beforeMove({ world }, move)),
    travelled.listen((world, { actor, from, to }) => afterArrival({ world, actor }, to, from)),
    playerCreated.listen((world, { player }) => world.set(unannounced, player, true)),
    playerConnected.listen((world, { player }) => afterArrival({ world, actor: player }, here(world, player))),
    areaLoaded.listen((world, { area }) => {
      for (const actor of world.entities.online)
        if (areaIdOf(String(actor.place)) === area.id) startRoomTimers({ world, actor });
    }),
    placeShown.listen((world, { viewer, room }) => fireEach(onRoom({ world, actor: viewer }, room), 'look')),
    inspecting.listen((world, { viewer, entity }) => {
      const fitting = firstFitting(onThing({ world, actor: viewer }, entity), 'look');
      if (fitting) fire(fitting);
      return fitting && true;
    }),
    taking.listen((world, { actor, item }) => whyNot(onThing({ world, actor }, item), 'take')),
    taken.listen((world, { actor, item }) => fireEach(onThing({ world, actor }, item), 'take')),
    dropping.listen((world, { actor, item }) => whyNot(onThing({ world, actor }, item), 'drop')),
    dropped.listen((world, { actor, item }) => fireEach(onThing({ world, actor }, item), 'drop')),
    giving.listen((world, { actor, item, target }) => refusalOf(giftTrigger({ world, actor }, item, target))),
    given.listen((world, { actor, item, target }) => {
      if (onThing({ world, actor }, target).length === 0) return;
      // Chosen as it was before the hand-over, when the player still had the item.
      world.move(item, actor);
      const fitting = giftTrigger({ world, actor }, item, target);
      if (fitting && !refusalOf(fitting)) acceptGift(fitting, item);
      else world.move(item, target);
    }),
    said.listen((world, { actor, words }) => {
      const [call, room] = [{ world, actor }, here(world, actor)];
      fireEach(withDetails([...around(call, room), ...onArea(call, room)], { words }), 'say', (trigger) =>
        mentions(words, trigger.words),
      );
    }),
  ],
};
