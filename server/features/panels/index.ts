import type { Feature } from '../../engine/index.ts';
import { townFacts, townGauges } from './figures.ts';
import { gauging, offering, statusFacts } from './hooks.ts';
import { usualOffers } from './offers.ts';

export { statusPanel, vitalsPanel } from './figures.ts';
export { gauging, offering, statusFacts, surveying, type Extras } from './hooks.ts';
export { offer } from './offers.ts';
export { exploredPanel, locationPanel } from './places.ts';
export { herePanel, itemsPanel } from './things.ts';
export { wordsPanel } from './words.ts';

/** What clients show beside the text. The host decides when each panel is made and sent. */
export const panels: Feature = {
  name: 'panels',
  listeners: [
    gauging.listen((world, { player }) => townGauges(world, player)),
    statusFacts.listen((world, { player }) => townFacts(world, player)),
    offering.listen((world, { viewer, entity }) => usualOffers(world, viewer, entity)),
  ],
};
