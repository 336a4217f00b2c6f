import { Hook, type Entity } from '../../engine/index.ts';
import type { Gauge, HerePanel, ItemsPanel, Offer, StatusPanel } from '../../protocol/panels.ts';

// These are asked only for players whose client shows the panel. A listener must change nothing.

/** Answer the bars that a feature adds to a player's vitals. */
export const gauging = new Hook<{ readonly player: Entity }, readonly Gauge[]>();

/** Answer what a feature adds to a player's status. */
export const statusFacts = new Hook<{ readonly player: Entity }, StatusPanel['facts']>();

/** Answer what a click can do with something that the viewer sees. Offers of words that do not work here are dropped. */
export const offering = new Hook<{ readonly viewer: Entity; readonly entity: Entity }, readonly Offer[]>();

/** Things that are no entities. They are listed first, and these exits stand in for the room's own. */
export type Extras = Partial<Omit<HerePanel, 'kind'> & Pick<ItemsPanel, 'carried'>>;

/** Answer where a realm keeps things of its own. */
export const surveying = new Hook<{ readonly viewer: Entity }, Extras>();
