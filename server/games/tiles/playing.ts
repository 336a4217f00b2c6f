import { areaIdOf, here, OPPOSITE, refuse, showPlace, type Refusal } from '../../engine/index.ts';
import { bearing, transport } from '../../features/movement/index.ts';
import { counted } from '../../protocol/text.ts';
import { recordWin } from './best.ts';
import { COMPASS, type Compass } from './kinds.ts';
import { the } from './naming.ts';
import { act, isWon, type Happening, type Objection, type Order } from './rules.ts';
import { forgetRun, keep, type Play } from './runs.ts';
import { verbFor } from './settings.ts';
import { worded } from './showing.ts';

const SENTENCES: Readonly<Record<Happening['kind'], string>> = {
  bumped: '{Actor} cannot go {direction}, and {lose} {amount} life trying. {blocker}',
  attacked: '{Actor} {are} attacked by {thing}, and {lose} {amount} life.',
  took: '{Actor} {take} {thing}.',
  dropped: '{Actor} {throw} away {thing}.',
  returned: '{Actor} {send} {thing} back to where {actor:they} found it.',
  ate: '{Actor} {eat} {thing}, and {gain} {amount} life.',
  drank: '{Actor} {drink} {thing}, and {gain} {amount} life.',
  missed: '{Actor} {have} no weapon, and {do} {thing} no harm.',
  wounded: '{Actor} {wound} {thing} with {using}.',
  killed: '{Actor} {defeat} {thing} with {using}.',
  paid: '{Actor} {hand} over {using}, and {receive} {thing}.',
  won: '{Actor} {open} {thing} with {using}.',
};

const REFUSALS: Readonly<Record<Objection, string>> = {
  blocked: '{Actor} cannot go {direction}. {blocker}',
  'nothing-to-get': 'There is nothing here to pick up.',
  fixed: '{Actor} cannot pick up {thing}.',
  'for-sale': 'Only a merchant can hand over {thing}. Bring money, and type "{pay}".',
  full: '{Actor} cannot carry more than {limit}. Type "{drop}" and the name of one.',
  'not-held': '{Actor} {are} not carrying that.',
  'no-food': '{Actor} {are} not carrying any food. Where there is some, "{get}" it first.',
  'no-drink': '{Actor} {are} not carrying any drink. Where there is some, "{get}" it first.',
  'not-food': '{Actor} cannot eat {thing}.',
  'not-drink': '{Actor} cannot drink {thing}.',
  'no-hostile': 'There is no enemy here.',
  'not-hostile': '{Actor} {have} no quarrel with {thing}.',
  'no-merchant': 'There is no merchant here.',
  'no-money': '{Actor} {have} no money. Find some, and come back.',
  'no-lock': 'There is nothing locked here.',
  'no-key': '{Actor} {have} no key. A merchant sells one.',
};

function wayWords({ settings, position }: Play, direction: Compass): { direction: string; blocker: string } {
  const name = position.tile.blocked?.[direction];
  const blocker = name ? worded(settings.wordings.blocked, name) : 'The map ends there.';
  return { direction: verbFor(settings, direction), blocker };
}

export function startAgain(play: Play): void {
  const { world, actor, grid } = play;
  forgetRun(play);
  world.reply(actor, '{Actor} {start} again, with fresh life and empty hands.');
  if (!grid.start || grid.start.room === here(world, actor)) return showPlace(world, actor);
  return transport(world, actor, grid.start.room, {
    leaves: '{Actor} {go} back to the start.',
    arrives: '{Actor} {arrive} to start again.',
  });
}

function announceWin(play: Play, steps: number, life: number): void {
  const { world, actor, area } = play;
  recordWin(play, steps);
  const to = [...world.entities.online].filter(({ place }) => areaIdOf(String(place)) === area.id);
  const slots = { actor, area: area.name, steps: counted(steps, 'step'), life };
  world.tell('{Actor} {have} won {area} in {steps}, with {life} life left!', slots, { to, topic: 'notice' });
}

/** Carries out an order by the rules, and makes the world follow. */
export function obey(play: Play, order: Order): Refusal | void {
  const { world, actor, settings } = play;
  const direction = COMPASS.find((each) => each === order.action);
  const way = direction && wayWords(play, direction);
  const outcome = act(play, play.position, order);
  if (typeof outcome === 'string') {
    return refuse(REFUSALS[outcome], {
      ...way,
      thing: 'thing' in order && order.thing ? the(order.thing) : '',
      limit: counted(settings.inventory, 'thing'),
      get: verbFor(settings, 'get'),
      drop: verbFor(settings, 'drop'),
      pay: verbFor(settings, 'pay'),
    });
  }
  const { position, happenings } = outcome;
  keep(play, position);
  if (direction && position.tile !== play.position.tile) {
    const slots = { ...way, whence: bearing(OPPOSITE[direction], 'from') };
    transport(world, actor, position.tile.room, {
      leaves: '{Actor} {go} {direction}.',
      arrives: '{Actor} {arrive} {whence}.',
      slots,
    });
  }
  for (const { kind, thing, using, amount = 0 } of happenings) {
    world.tell(SENTENCES[kind], {
      actor,
      ...way,
      amount,
      thing: thing ? the(thing) : '',
      using: using ? the(using) : '',
    });
  }
  if (isWon(outcome)) announceWin(play, position.steps, position.life);
  else if (position.life > 0) return undefined;
  else world.tell('{Actor} {have} run out of life after {steps}.', { actor, steps: counted(position.steps, 'step') });
  return startAgain(play);
}
