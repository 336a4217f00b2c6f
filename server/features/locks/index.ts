import {
  form,
  occupy,
  seconds,
  Vocabulary,
  type Call,
  type DoorDef,
  type Feature,
  type Refusal,
  type Slots,
} from '../../engine/index.ts';
import { meansDoor, workLid, workNamedDoor, type Action } from '../doors/index.ts';
import { whyUnlearned } from '../growth/index.ts';
import { items } from '../items/index.ts';
import { isAwake, levelOf, townCommand, trySkill, whyNotAtLeast } from '../sheet/index.ts';

const SKILL = 'pick-lock';
const WATCHFUL_LEVELS_ABOVE = 5;
const DIFFICULTY: Readonly<Record<string, number>> = { easy: 20, hard: -20, infuriating: -40 };

function succeeds({ world, actor }: Call, { flags }: DoorDef, slots: Slots): boolean {
  const level = levelOf(world, actor) + WATCHFUL_LEVELS_ABOVE;
  const guard = world
    .contents(actor.place)
    .find((each) => each.kind === 'mobile' && isAwake(world, each) && levelOf(world, each) > level);
  if (guard) {
    world.reply(actor, '{Guard} {are} watching too closely.', { guard });
    return false;
  }
  occupy(world, actor, seconds(3));
  const bonus = Object.entries(DIFFICULTY).find(([flag]) => flags.includes(flag))?.[1];
  if (trySkill(world, actor, SKILL, bonus)) return true;
  world.reply(actor, 'The lock of {thing} does not give. Try again.', slots);
  return false;
}

const PICK: Action = {
  verb: 'pick',
  done: 'unlocked',
  from: 'locked',
  to: 'closed',
  barredBy: 'pickproof',
  barred: 'The lock of {thing} is too well made to pick.',
  sentence: '{Actor} {pick} the lock of {thing}.',
  succeeds,
  otherwise: { open: '{Thing} {are} already open.', closed: '{Thing} {are} not locked.' },
};

function whyNotPick({ world, actor }: Call): Refusal | undefined {
  return whyNotAtLeast(world, actor, 'resting') ?? whyUnlearned(world, actor, SKILL);
}

const lockPicking = townCommand({
  syntax: 'pick [lock] <door:words>',
  group: 'Things',
  role: 'player',
  // Its abbreviations still arrive here, by way of the core's "pick".
  spelledOut: true,
  help: 'Pick something up, or pick a lock. "pick up lamp" is the same as "get lamp". "pick north" or "pick chest" tries a lock without its key, if you have the skill.',
  when: meansDoor,
  run: (call) => whyNotPick(call) ?? workNamedDoor(call, PICK, call.door),
  also: [form('pick [lock] <container:near>', (call) => whyNotPick(call) ?? workLid(call, PICK, call.container))],
});

const pickingUp = items.commands?.find(({ verb }) => verb === 'pick')?.forms ?? [];
const vocabulary = new Vocabulary([{ ...lockPicking, forms: [...pickingUp, ...lockPicking.forms] }]);

/** The core has the word "pick" already, so this one is offered a layer sooner, and keeps the core's forms. */
export const locks: Feature = {
  name: 'locks',
  verbSources: [{ layer: 'things', vocabulary: () => vocabulary }],
};
