import {
  areaLoaded,
  areaRemoved,
  encloses,
  Hook,
  refuse,
  type DoorDef,
  type Entity,
  type Feature,
} from '../../engine/index.ts';
import { moving } from '../movement/index.ts';
import { commands } from './commands.ts';
import { doorSlots } from './naming.ts';
import { doorState, forgetLostDoors, isShut, isVeiled, lidState } from './state.ts';

export { meansDoor, workNamedDoor } from './commands.ts';
export { workLid, type Action } from './working.ts';
export { doorSlots, doorsOf, doorWords } from './naming.ts';
export { isSecret, noteFound, SECRET_FLAGS } from './secrets.ts';
export {
  doorState,
  exitSights,
  isShut,
  isVeiled,
  lidState,
  resetDoors,
  resetLid,
  setDoorState,
  showExits,
} from './state.ts';

/** Answer true where a character can walk through a door that is shut. */
export const passingThrough = new Hook<{ readonly actor: Entity; readonly door: DoorDef }, true>();

export const doors: Feature = {
  name: 'doors',
  commands,
  understands: { 'door flag': ['no-close', 'no-lock', 'no-pass', 'pickproof', 'easy', 'hard', 'infuriating'] },
  listeners: [
    encloses.listen((world, { container }) => isShut(lidState(world, container)) || undefined),
    moving.listen((world, { actor, from, exit }) => {
      if (!exit?.door || !isShut(doorState(world, from, exit.direction))) return undefined;
      if (world.ask(passingThrough, { actor, door: exit.door })) return undefined;
      if (isVeiled(world, actor, from, exit))
        return refuse('{Actor} cannot go {direction} from here.', { direction: exit.direction });
      return refuse('{Thing} {are} closed. Try "open {way}".', { ...doorSlots(exit), way: exit.direction });
    }),
    areaLoaded.listen((world, { area }) => forgetLostDoors(world, area.id)),
    areaRemoved.listen((world, { id }) => forgetLostDoors(world, id)),
  ],
};
