import type { Feature } from '../../engine/index.ts';
import { serving } from '../shops/index.ts';
import { exchange } from './changers.ts';
import { heal } from './healers.ts';
import { petCounter, petRoom } from './pets.ts';

const HELP = `In a pet shop, "list" shows the pets and "buy kitten" buys one. You can have one pet, of your level or lower.
At a healer, "heal" lists the cures, and "heal light" pays for one.
At a money changer, "exchange ruby" turns a gem or a jewel into coins.`;

/** Pet shops, healers and money changers. */
export const services: Feature = {
  name: 'services',
  commands: [heal, exchange],
  traits: [petRoom],
  helps: [{ keywords: ['services', 'pet shops', 'healers', 'money changers'], text: HELP }],
  understands: { 'room flag': ['pet-shop'], 'creature flag': ['healer', 'money-changer'] },
  listeners: [serving.listen((_world, call) => petCounter(call))],
};
