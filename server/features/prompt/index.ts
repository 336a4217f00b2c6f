import { z } from 'zod';
import {
  choosingPrompt,
  command,
  form,
  nameOf,
  refuse,
  state,
  type Call,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { opponentOf } from '../combat/index.ts';
import { coinsOf } from '../purse/index.ts';
import { isInTown, levelOf, maximaOf, profileOf, vitalsOf } from '../sheet/index.ts';

const LONGEST = 100;
const FULL = '%h/%H hp, %m/%M mana, %v/%V moves>';
const CODE = /%(.?)/gu;

interface Code {
  readonly meaning: string;
  readonly value: (world: World, player: Entity) => string | number;
}

function opponentHealth(world: World, player: Entity): string {
  const opponent = opponentOf(world, player);
  if (!opponent) return '';
  const share = vitalsOf(world, opponent).hitPoints / maximaOf(world, opponent).hitPoints;
  return `foe ${Math.max(0, Math.ceil(100 * share))}%`;
}

const CODES: Readonly<Record<string, Code>> = {
  h: { meaning: 'hit points', value: (world, player) => vitalsOf(world, player).hitPoints },
  H: { meaning: 'most hit points', value: (world, player) => maximaOf(world, player).hitPoints },
  m: { meaning: 'mana', value: (world, player) => vitalsOf(world, player).mana },
  M: { meaning: 'most mana', value: (world, player) => maximaOf(world, player).mana },
  v: { meaning: 'movement', value: (world, player) => vitalsOf(world, player).movement },
  V: { meaning: 'most movement', value: (world, player) => maximaOf(world, player).movement },
  x: { meaning: 'experience', value: (world, player) => profileOf(world, player).experience },
  l: { meaning: 'level', value: levelOf },
  g: { meaning: 'coins', value: coinsOf },
  n: { meaning: 'your name', value: (world, player) => plain(nameOf(world, player)) },
  f: { meaning: "your foe's health in a fight", value: opponentHealth },
  '%': { meaning: 'a per cent sign', value: () => '%' },
};

const CODES_IN_WORDS = Object.entries(CODES)
  .map(([letter, { meaning }]) => `%${letter} ${meaning}`)
  .join(', ');

const pattern = state('prompt.pattern', z.string());
const isOff = state('prompt.off', z.literal(true));

function promptOf(world: World, player: Entity): string | undefined {
  if (world.get(isOff, player)) return '';
  const own = world.get(pattern, player);
  // The other games have figures of their own to show.
  if (own === undefined || !isInTown(world, player)) return undefined;
  return `${own.replace(CODE, (whole, letter: string) => String(CODES[letter]?.value(world, player) ?? whole))} `;
}

function choose({ world, actor }: Call, chosen: string | undefined): Refusal | void {
  if (chosen !== undefined && chosen.length > LONGEST) {
    return refuse('A prompt holds {most} characters at most.', { most: LONGEST });
  }
  const unknown = [...(chosen ?? '').matchAll(CODE)].find(([, letter = '']) => !CODES[letter]);
  if (unknown) return refuse('There is no code "{typed}". Use {codes}.', { typed: unknown[0], codes: CODES_IN_WORDS });
  world.set(pattern, actor, chosen);
  world.set(isOff, actor, undefined);
  return report({ world, actor });
}

function report({ world, actor }: Call): void {
  const own = world.get(pattern, actor);
  if (world.get(isOff, actor)) world.reply(actor, 'The prompt is off. "prompt on" brings it back.', {}, 'config');
  else if (own === undefined) world.reply(actor, 'The prompt is the usual one. See "help prompt".', {}, 'config');
  else world.reply(actor, 'The prompt is: {own}', { own }, 'config');
}

const promptCommand = command({
  syntax: 'prompt',
  group: 'You',
  role: 'player',
  essential: true,
  freeText: 'speech',
  help: `Choose what is shown when the game waits for you. "prompt off" shows nothing, "prompt all" shows all your figures, and "prompt default" is the usual one. Or write your own, such as "prompt %h/%H hp>", with these codes: ${CODES_IN_WORDS}.`,
  run: report,
  also: [
    form('prompt off', ({ world, actor }) => {
      world.set(isOff, actor, true);
      report({ world, actor });
    }),
    form('prompt on', (call) => choose(call, call.world.get(pattern, call.actor))),
    form('prompt default|reset', (call) => choose(call, undefined)),
    form('prompt all', (call) => choose(call, FULL)),
    form('prompt <pattern:text>', (call) => choose(call, call.pattern)),
  ],
});

export const prompt: Feature = {
  name: 'prompt',
  commands: [promptCommand],
  listeners: [choosingPrompt.listen((world, { player }) => promptOf(world, player))],
};
