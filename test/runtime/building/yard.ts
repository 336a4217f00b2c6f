import { load } from 'js-yaml';
import { building } from '../../../server/runtime/building/index.ts';
import { editorOf } from '../../../server/runtime/workshop/index.ts';
import { workshopOn } from '../../support/workshop.ts';

export const FARM = `# The farm, by Wren.
name: The Farm
rooms:
  - id: yard # where it all starts
    name: The Yard
    description: Hens scratch about.
    exits:
      east: lane
  - id: lane
    name: The Lane
    exits:
      west: yard
objects:
  - id: lamp
    name: a brass lamp
`;

export const PORT = `rooms:
  - id: pier
    name: The Pier
`;

/** A world on these files, with the building commands. Ada is an admin, and Wren a builder with no grant. */
export async function yard(files = { 'farm.yaml': FARM, 'port.yaml': PORT }) {
  const errands = [];
  const consult = (actor, errand) =>
    void errands.push(() => errand((request) => shop.ask(request, editorOf(shop.world, actor))));
  const shop = await workshopOn(files, undefined, [building(consult)]);
  /** Types the lines in turn, and gives the reply to the last. */
  const typing =
    (player) =>
    async (...lines) => {
      for (const line of lines) {
        player.views();
        player.types(line);
        await errands.shift()?.();
      }
      return player.read();
    };
  const admin = shop.join('Ada', 'admin');
  const data = (area) => load(shop.read(`${area}.yaml`));
  const room = (area, label) => data(area).rooms.find(({ id }) => id === label);
  return { ...shop, admin, ada: typing(admin), wren: typing(shop.wren), typing, data, room };
}
