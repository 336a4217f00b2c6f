import {
  directionCalled,
  form,
  inScope,
  objectDefOf,
  parseNaming,
  pickNamed,
  type Call,
  type Entity,
  type Feature,
  type Form,
  type World,
} from '../../engine/index.ts';
import { extraForms } from '../items/index.ts';
import { isInTown } from '../sheet/index.ts';
import { enter } from './passing.ts';
import { work, WORKINGS } from './shutters.ts';

export { portalDestination } from './passing.ts';

function isPortal(world: World, thing: Entity): boolean {
  return objectDefOf(world, thing)?.type === 'portal';
}

function isPortalNear(world: World, actor: Entity): boolean {
  const isAmong = (things: readonly Entity[]): boolean => things.some((thing) => isPortal(world, thing));
  return isInTown(world, actor) && (isAmong(world.contents(actor.place)) || isAmong(world.contents(actor)));
}

function portalNamed({ world, actor }: Call, typed: string): Entity | undefined {
  if (directionCalled(typed.toLowerCase())) return undefined;
  const near = inScope({ world, actor, scope: 'near' }).filter((thing) => isPortal(world, thing));
  return pickNamed(world, actor, parseNaming(typed), near)[0];
}

/** The name is looked for among portals alone, so that "gate" is never the gate key. */
function portalForm(verb: string, act: typeof enter): Form {
  return form(
    `${verb} <portal:words>`,
    (call) => {
      const portal = portalNamed(call, call.portal);
      return portal && act(call, portal);
    },
    (call, typed) => portalNamed(call, typed) !== undefined,
  );
}

const forms = [
  portalForm('enter', enter),
  ...Object.entries(WORKINGS).map(([verb, working]) =>
    portalForm(verb, (call, portal) => work(call, portal, verb, working)),
  ),
];

/** Things that lead somewhere else. */
export const portals: Feature = {
  name: 'portals',
  understands: { 'object type': ['portal'] },
  verbSources: [extraForms(forms, isPortalNear)],
  helps: [
    {
      keywords: ['portals'],
      text: 'A portal takes you somewhere far away. Type "enter" and its name. Some must be opened first, and some wear out.',
    },
  ],
};
