import { concealing, type Feature } from '../../engine/index.ts';
import { obscuring } from '../looking/index.ts';
import { unrecognised } from '../movement/index.ts';
import { scan } from './scan.ts';
import { concealedFrom, gloomFor, isOutOfSight } from './sight.ts';

export { isDark, isOutOfSight } from './sight.ts';

/** Who can see what. */
export const light: Feature = {
  name: 'light',
  commands: [scan],
  listeners: [
    concealing.listen((world, { entity, how }) => concealedFrom(world, entity, how)),
    unrecognised.listen((world, { viewer, actor, room }) => isOutOfSight(world, viewer, actor, room) || undefined),
    obscuring.listen((world, { viewer, room }) => gloomFor(world, viewer, room)),
  ],
  understands: {
    'room flag': ['dark'],
    'object flag': ['glow', 'invisible'],
    affect: ['blind', 'invisible', 'detect-invisible', 'hide', 'detect-hidden', 'infrared', 'dark-vision', 'truesight'],
  },
  helps: [
    {
      keywords: ['darkness', 'dark', 'sight'],
      text: 'Some places are always dark, and the countryside is dark at night. Hold a light, such as a torch, and everyone in the room can see. Without one you can still find the exits, whatever you carry, and things that glow. Infrared sight shows who is there, and dark vision shows the room and its things.',
    },
  ],
};
