import { DEFAULT_REALM, type Feature } from '../../engine/index.ts';
import { commands } from './commands.ts';
import { prompting } from './hooks.ts';
import { roomView } from './room.ts';

export { describing } from './describing.ts';
export { closeLook, obscuring, portraying, prompting, type Gloom } from './hooks.ts';
export { roomLineOf, roomView } from './room.ts';
export { howMany, listOfThings, stacksOf } from './stacks.ts';
export { inspecting } from './things.ts';

export const looking: Feature = {
  name: 'looking',
  commands,
  realms: [
    {
      name: DEFAULT_REALM,
      showPlace: (world, viewer, room) => world.show(viewer, roomView(world, viewer, room)),
      prompt: (world, player) => world.ask(prompting, { player }),
    },
  ],
};
