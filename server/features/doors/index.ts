import { areaLoaded, areaRemoved, encloses, refuse, type Feature } from '../../engine/index.ts';
import { moving } from '../movement/index.ts';
import { commands } from './commands.ts';
import { doorSlots } from './naming.ts';
import { doorState, forgetLostDoors, isShut, lidState } from './state.ts';

export { directionCalled, doorSlots, doorsOf, doorWords } from './naming.ts';
export { doorState, exitSights, isShut, lidState, resetDoors, resetLid, setDoorState } from './state.ts';

export const doors: Feature = {
  name: 'doors',
  commands,
  listeners: [
    encloses.listen((world, { container }) => isShut(lidState(world, container)) || undefined),
    moving.listen((world, { from, exit }) => {
      if (!exit?.door || !isShut(doorState(world, from, exit.direction))) return undefined;
      return refuse('{Thing} {are} closed. Try "open {way}".', { ...doorSlots(exit), way: exit.direction });
    }),
    areaLoaded.listen((world, { area }) => forgetLostDoors(world, area.id)),
    areaRemoved.listen((world, { id }) => forgetLostDoors(world, id)),
  ],
};
