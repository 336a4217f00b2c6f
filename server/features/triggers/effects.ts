import { closeMode, here, seconds, timer, type RoomDef, type Slots } from '../../engine/index.ts';
import type { Text } from '../../protocol/text.ts';
import { transport } from '../movement/index.ts';
import { coinsOf, earn, spend } from '../purse/index.ts';
import { holds } from './conditions.ts';
import type { Condition, Effect } from './language.ts';
import { problemCalled, runEnded, scriptCalled, type Occasion } from './occasion.ts';
import { flagOf, own, progressOf, setFlag, unannounced, updateProgress, wipeProgress } from './progress.ts';
import { lookUp } from './references.ts';
import { give, place, remove, setDoor, take } from './thing-effects.ts';
import { questsTrait, timerNames, triggersTrait } from './traits.ts';

const TOPIC = 'story';
const SEEDS = 2 ** 32;
const PASSAGE = { leaves: '{Actor} {are} gone.', arrives: '{Actor} {arrive}.' };

/** A trigger or a topic. */
interface Rule {
  readonly if?: Condition;
  readonly once?: string;
  readonly do?: readonly Effect[];
}

export function applies(occasion: Occasion, rule: Rule): boolean {
  return (rule.once === undefined || flagOf(occasion, rule.once) === 0) && holds(occasion, rule.if);
}

export function follow(occasion: Occasion, rule: Rule): void {
  if (rule.once !== undefined) setFlag(occasion, rule.once, 1);
  perform(occasion, rule.do ?? []);
}

export function slotsOf({ actor, thing }: Occasion): Slots {
  return { actor, thing: thing ?? 'this place' };
}

export function ringTimer(occasion: Occasion, name: string): void {
  const trigger = triggersTrait.of(occasion.area)?.find((each) => each.name === name && applies(occasion, each));
  if (trigger) follow(occasion, trigger);
}

/** An area's id may hold spaces, so it comes last. */
const timerKey = ({ actor, area }: Occasion, name: string): string => `${actor.id} ${name} ${area.id}`;

/** A player who is away meets it on their return. */
export const playerTimer = timer('triggers.named', (world, owner) => {
  const [id, name = '', ...rest] = String(owner).split(' ');
  const [actor, area] = [world.entity(Number(id)), world.atlas.areas.get(rest.join(' '))];
  if (!actor || !area) return;
  const occasion = { world, actor, area };
  if (world.entities.online.has(actor) && world.atlas.areaOf(here(world, actor).id) === area) ringTimer(occasion, name);
  else updateProgress(occasion, { overdue: [...new Set(progressOf(occasion).overdue).add(name)] });
});

function markQuest(occasion: Occasion, id: string, stage: 'begun' | 'done'): void {
  const { quests } = progressOf(occasion);
  const name = questsTrait.of(occasion.area)?.find((quest) => quest.id === id)?.name;
  if (name === undefined || own(quests, id) === stage || own(quests, id) === 'done') return;
  updateProgress(occasion, { quests: { ...quests, [id]: stage } });
  occasion.world.reply(
    occasion.actor,
    stage === 'begun' ? 'New in the journal: {name}' : 'Done: {name}',
    { name },
    'quest',
  );
}

function moveTo({ world, actor }: Occasion, room: RoomDef | undefined): void {
  if (room) transport(world, actor, room, PASSAGE);
}

function win(occasion: Occasion, text: Text): void {
  const { world, actor, area } = occasion;
  world.tell(text, slotsOf(occasion), { to: world.entities.online, topic: 'win' });
  for (const name of timerNames(area)) world.cancel(playerTimer, timerKey(occasion, name));
  wipeProgress(occasion);
  closeMode(world, actor);
  world.emit(runEnded, { actor, area });
  world.set(unannounced, actor, true);
  moveTo(occasion, world.atlas.startOf(area));
}

function show(occasion: Occasion, { tell, announce, others, picture, scroll }: Effect): void {
  const { world, actor, isForEach } = occasion;
  const slots = slotsOf(occasion);
  const room = isForEach ? [actor] : world.contents(actor.place);
  if (tell !== undefined) world.tell(tell, slots, { to: actor, topic: TOPIC });
  if (announce !== undefined) world.tell(announce, slots, { to: room, topic: TOPIC });
  if (others !== undefined) world.tell(others, slots, { to: room, except: [actor], topic: TOPIC });
  if (picture) world.show(actor, { kind: 'picture', topic: TOPIC, ...picture });
  if (scroll) world.show(actor, { kind: 'scroll', topic: TOPIC, seed: world.dice.below(SEEDS), ...scroll });
}

function changeThings(occasion: Occasion, effect: Effect): void {
  const { world, actor } = occasion;
  const { coins = 0 } = effect;
  for (const ref of effect.give ?? []) give(occasion, ref);
  for (const ref of effect.take ?? []) take(occasion, ref);
  for (const ref of effect.place ?? []) place(occasion, ref);
  for (const ref of effect.remove ?? []) remove(occasion, ref);
  if (effect.door) setDoor(occasion, effect.door);
  if (coins > 0) earn(world, actor, coins);
  if (coins < 0) spend(world, actor, Math.min(-coins, coinsOf(world, actor)));
}

function changeProgress(occasion: Occasion, { set = [], clear = [], add, begin, finish, start, stop }: Effect): void {
  for (const name of set) setFlag(occasion, name, 1);
  for (const name of clear) setFlag(occasion, name, 0);
  if (add) setFlag(occasion, add.flag, flagOf(occasion, add.flag) + add.amount);
  if (begin !== undefined) markQuest(occasion, begin, 'begun');
  if (finish !== undefined) markQuest(occasion, finish, 'done');
  if (start) occasion.world.after(seconds(start.seconds), playerTimer, timerKey(occasion, start.timer));
  if (stop !== undefined) occasion.world.cancel(playerTimer, timerKey(occasion, stop));
}

export function perform(occasion: Occasion, effects: readonly Effect[]): void {
  const { world, area } = occasion;
  for (const effect of effects) {
    show(occasion, effect);
    changeThings(occasion, effect);
    changeProgress(occasion, effect);
    if (effect.move !== undefined) moveTo(occasion, lookUp(world.atlas.rooms, area, effect.move));
    if (effect.win !== undefined) win(occasion, effect.win);
    if (effect.script !== undefined) world.emit(scriptCalled, { occasion, name: effect.script });
    if (effect.problem !== undefined) world.emit(problemCalled, { occasion, name: effect.problem });
    if (effect.if) perform(occasion, (holds(occasion, effect.if) ? effect.do : effect.else) ?? []);
  }
}
