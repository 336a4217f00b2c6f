import { z } from 'zod';
import { DIRECTIONS, DOOR_STATES } from '../../engine/definitions.ts';
import type { TraitKey } from '../../engine/traits.ts';
import {
  dice,
  label,
  mapping,
  name,
  numeric,
  reference,
  scalar,
  text,
  whole,
  word,
  words,
  yesOrNo,
} from '../../engine/written.ts';
import { VALUE_HINTS } from './values.ts';

const optional = <Schema extends z.ZodType>(schema: Schema, hint: string): z.ZodOptional<Schema> =>
  schema.optional().describe(hint);
const listOf = <Item extends z.ZodType>(item: Item, hint: string): z.ZodOptional<z.ZodArray<Item>> =>
  optional(z.array(item), hint);

const direction = z.enum(DIRECTIONS);
const doorState = z.enum(DOOR_STATES);
const count = whole(1, 1000);
/** For a figure that is multiplied on its way from an old file, and so can outgrow 32 bits. */
const scaled = numeric(z.number().refine(Number.isInteger, 'must be a whole number.'));

const kept = listOf(
  mapping({ name: scalar, text: scalar.default('') }),
  'What an old area file said here that no rule uses, as it was written.',
);

const lock = {
  state: optional(doorState, 'How it starts, and how a reset leaves it. Closed unless said.'),
  key: optional(reference, 'The object that locks and unlocks it.'),
  flags: optional(words, 'Such as pickproof.'),
};

const exit = mapping({
  to: optional(reference, 'The room that it leads to. Without one, it can only be looked at.'),
  description: optional(text, 'What a player sees on looking that way.'),
  door: optional(z.union([yesOrNo, word]), 'The name of its door, such as "iron gate"; or just true.'),
  keywords: optional(words, 'Other words that the exit or its door answers to.'),
  ...lock,
  exitFlags: optional(words, 'Such as hidden, secret or fly. "flags" are those of its door.'),
  kept,
});

const programs = listOf(
  mapping({ trigger: word, program: reference, argument: scalar.default('') }),
  'The programs that it runs, and when.',
);

const details = optional(
  z.union([z.record(z.string(), text), z.array(mapping({ keywords: words, text }))]),
  'Scenery to look at: its keywords, and what is seen.',
);

const counted = {
  object: reference.describe('The id of an object.'),
  count: optional(count, 'How many. One unless said.'),
};
const placedObject = z.union([
  reference,
  mapping({ ...counted, contains: listOf(z.union([reference, mapping(counted)]), 'What is inside it.') }),
]);
const placedCreature = z.union([
  reference,
  mapping({
    creature: reference.describe('The id of a creature.'),
    count: optional(count, 'How many. One unless said.'),
    carries: listOf(reference, 'The objects that it holds.'),
    wears: optional(z.record(z.string(), reference), 'The objects that it wears, by where it wears them.'),
  }),
]);

const ROOM = {
  id: label.describe('What exits call this room. Letters, digits, "-" and "_".'),
  name: name.describe('The title that players see.'),
  description: optional(text, 'What players see on arriving. Colour it with <red>…</red>.'),
  exits: optional(
    mapping(Object.fromEntries(DIRECTIONS.map((way) => [way, z.union([reference, exit]).optional()]))),
    'Where each direction leads: an id, or area:id. An exit is one-way.',
  ),
  entrances: optional(z.record(z.string(), reference), 'Ways on that are taken with "enter NAME": a room or an area.'),
  details,
  objects: listOf(placedObject, 'The objects that resets put here.'),
  creatures: listOf(placedCreature, 'The creatures that resets put here.'),
  flags: optional(words, 'Such as dark or indoors.'),
  terrain: optional(word, 'Such as city or forest.'),
  healRate: optional(whole(), 'How fast wounds heal here, as a percentage of the usual.'),
  manaRate: optional(whole(), 'How fast mana returns here, as a percentage of the usual.'),
  clan: optional(scalar, 'The clan that the room belongs to.'),
  owner: optional(scalar, 'The player that the room belongs to.'),
  capacity: optional(whole(), 'The most characters that it holds.'),
  teleport: optional(mapping({ to: reference, seconds: whole() }), 'Where it sends those who stay for that long.'),
  programs,
  kept,
};

const THING = {
  id: label.describe('What rooms and resets call it. Letters, digits, "-" and "_".'),
  name: name.describe('As it stands in a sentence: "a brass lamp".'),
  keywords: optional(words, 'What players may call it, besides the words of its name.'),
  roomLine: optional(text, 'The line that shows it in a room.'),
  description: optional(text, 'What players see on looking at it.'),
  flags: optional(words, 'Such as glow or sentinel.'),
  level: optional(whole(), 'Its level.'),
  material: optional(scalar, 'What it is made of.'),
  programs,
  kept,
};

const modifier = mapping({
  stat: word.describe('Such as strength or hitroll.'),
  amount: whole().describe('What is added to it.'),
  grants: optional(mapping({ set: word, flags: words }), "Flags that are added to one of the wearer's sets."),
});

const OBJECT = {
  ...THING,
  type: optional(word, 'Such as container, key or weapon.'),
  values: optional(
    z.union([z.array(whole()).max(5), z.record(z.string(), z.union([scalar, z.array(word)]))]),
    `Up to five whole numbers, whose meaning depends on the type; or the same by name. ${VALUE_HINTS}`,
  ),
  valueNames: optional(z.array(scalar.nullable()).max(5), 'Values that are names, by position: a liquid, a spell.'),
  portable: optional(yesOrNo, 'Whether it can be picked up. True unless said.'),
  lid: optional(mapping(lock), 'Makes it a container that can be closed.'),
  details,
  wear: optional(words, 'Where it can be worn.'),
  weight: optional(scaled, 'In tenths of a pound.'),
  cost: optional(whole(), 'What it is worth.'),
  condition: optional(whole(0, 100), 'From 0 (ruined) to 100 (perfect).'),
  modifiers: listOf(modifier, 'What it does for its wearer.'),
};

const FLAG_SETS = {
  flags: THING.flags,
  affects: optional(words, 'Lasting effects on it, such as invisible.'),
  offence: optional(words, 'Its ways of fighting.'),
  immune: optional(words, 'What cannot hurt it.'),
  resist: optional(words, 'What hurts it less.'),
  vulnerable: optional(words, 'What hurts it more.'),
  form: optional(words, 'Its kind of body.'),
  parts: optional(words, 'The parts of its body.'),
};

const CREATURE = {
  ...THING,
  ...FLAG_SETS,
  sex: optional(z.enum(['none', 'male', 'female', 'either']), 'Chooses between it, he and she.'),
  race: optional(word, 'Such as human or cat.'),
  without: optional(mapping(FLAG_SETS), 'Flags that its race would give, but that it lacks.'),
  alignment: optional(whole(), 'From -1000 (evil) to 1000 (good).'),
  group: optional(whole(), 'Creatures of one group help each other.'),
  hitroll: optional(whole(), 'Its bonus to hit.'),
  hitPoints: optional(dice, 'Dice, such as 2d6+10.'),
  mana: optional(dice, 'Dice, such as 1d20+80.'),
  damage: optional(dice, 'Dice, such as 1d4.'),
  attack: optional(word, 'Such as bite or punch.'),
  armour: optional(
    z.tuple([scaled, scaled, scaled, scaled]),
    'Against piercing, bashing, slashing and all else. Lower is better, and 100 is bare skin.',
  ),
  startPosition: optional(word, 'Such as standing or sleeping.'),
  defaultPosition: optional(word, 'The position that it goes back to.'),
  wealth: optional(scaled, 'The money that it carries.'),
  size: optional(word, 'Such as small or huge.'),
};

const worldLimit = optional(whole(), 'No more are made while the world holds this many.');
const ifPrevious = optional(yesOrNo, 'It runs only if the step before it succeeded.');
const step = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind>; ifPrevious: typeof ifPrevious } & Shape, z.core.$strict> =>
  z.strictObject({ kind: z.literal(kind), ifPrevious, ...shape });

const reset = z.discriminatedUnion('kind', [
  step('creature', { creature: reference, room: reference, roomLimit: whole().default(1), worldLimit }),
  step('object', { object: reference, room: reference, count: count.default(1), worldLimit }),
  step('contents', { object: reference, container: reference, count: whole(0, 1000).default(1), worldLimit }),
  step('give', { object: reference, slot: optional(word, 'Where it is worn.'), worldLimit }),
  step('door', { room: reference, direction, state: doorState }),
  step('shuffle', { room: reference, directions: whole(0, DIRECTIONS.length) }),
  step('remove', { object: reference, room: reference }),
  step('kept', { text: scalar.describe('A command of an old area file that no rule runs.') }),
]);

const shop = mapping({
  keeper: reference.describe('The creature that keeps it.'),
  buys: words.default([]).describe('The types of object that it buys.'),
  buyPercent: whole().default(100).describe('What a customer pays, as a percentage of the cost.'),
  sellPercent: whole().default(100).describe('What a customer is paid, as a percentage of the cost.'),
  opens: whole().default(0).describe('The hour at which it opens.'),
  closes: whole().default(23).describe('The hour at which it closes.'),
  secondHours: optional(mapping({ opens: whole(), closes: whole() }), 'A second spell of trading each day.'),
  rooms: listOf(reference, 'The only rooms in which it trades.'),
  products: listOf(reference, 'What it never runs out of. Unless said, whatever resets give the keeper.'),
  refuses: optional(words, 'Whom it will not serve: good, evil, neutral, or a class.'),
  kept,
});

const helpPage = mapping({
  keywords: words.describe('What follows "help" to show this page.'),
  text: text.describe('The page.'),
  level: optional(whole(), 'The lowest level that may read it. From 52 up it is for staff.'),
  untitled: optional(yesOrNo, 'Shows it without its keywords above it.'),
});

const scene = z.union([text, mapping({ actor: text.optional(), target: text.optional(), others: text.optional() })]);
const social = mapping({
  name: label.describe('The word that a player types.'),
  alone: scene.describe('With no target: one sentence, such as "{Actor} {hum}.", or one for each viewer.'),
  atTarget: optional(scene, 'At someone else: "{Actor} {hum} at {target}."'),
  atSelf: optional(scene, 'At oneself.'),
  notFound: optional(text, 'What the player is told when the target is not here.'),
});

const minutes = numeric(z.number().positive());

const AREA = {
  $schema: optional(z.string(), 'Where an editor finds this schema.'),
  name: optional(name, "The area's title. The name of the file unless said."),
  credits: optional(scalar, 'Who wrote it.'),
  builders: optional(scalar, 'Who may change it.'),
  security: optional(whole(), 'The security level of a ROM area.'),
  numbered: optional(yesOrNo, 'Its ids are vnums, which other numbered areas use without naming this one.'),
  vnums: optional(z.tuple([whole(), whole()]), 'The lowest and highest vnum set aside for it.'),
  realm: optional(word, 'The rules that it lives by. "town" unless said.'),
  start: optional(label, 'The room where a visitor arrives. The first room unless said.'),
  startsWorld: optional(yesOrNo, "New characters begin at this area's start."),
  draft: optional(yesOrNo, 'Only builders can enter the area, until it is published.'),
  resetMinutes: optional(
    z.union([minutes, mapping({ empty: minutes, occupied: minutes }), z.literal('never')]),
    'Minutes between resets. Unless said, 5 while the area is empty and 15 while it is occupied.',
  ),
  restocksUnseen: optional(yesOrNo, 'While a player is in the area, a reset puts no object back, as in ROM.'),
  resetsOnlyEmpty: optional(yesOrNo, 'A reset that is due waits until the last player has left.'),
  strictResets: optional(yesOrNo, 'A reset does just what its steps say, as in CircleMUD, and never passes a limit.'),
  resets: listOf(reset, "Steps that run in order, after the rooms' own objects and creatures are placed."),
  shops: listOf(shop, 'Shops, each kept by a creature.'),
  specials: listOf(mapping({ creature: reference, behaviour: word }), 'Built-in behaviours of creatures.'),
  programs: listOf(
    mapping({ id: label, dialect: optional(z.enum(['smaug']), "Its language, if not ROM's."), code: scalar }),
    'The code of programs that creatures, objects and rooms run.',
  ),
  help: listOf(helpPage, 'Pages for the help command. The page "greeting" is shown at login.'),
  socials: listOf(social, 'Gestures, such as smile.'),
  kept,
};

export const AREA_KEYS = [...Object.keys(AREA), 'rooms', 'objects', 'creatures'];

type Written<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
export type WrittenRoom = Written<typeof ROOM>;
export type WrittenObject = Written<typeof OBJECT>;
export type WrittenCreature = Written<typeof CREATURE>;
export type WrittenExit = z.output<typeof exit>;
export type WrittenLock = Written<typeof lock>;
export type WrittenScene = z.output<typeof scene>;
export type WrittenArea = Written<typeof AREA> & {
  readonly rooms?: WrittenRoom[];
  readonly objects?: WrittenObject[];
  readonly creatures?: WrittenCreature[];
};

function buildSchema(traits: readonly TraitKey[]): z.ZodType<WrittenArea> {
  const keysOn = (kind: TraitKey['on'][number]): object =>
    Object.fromEntries(traits.filter(({ on }) => on.includes(kind)).map((key) => [key.name, key.schema.optional()]));
  return mapping({
    ...AREA,
    rooms: listOf(mapping({ ...ROOM, ...keysOn('room') }), 'The places of the area.'),
    objects: listOf(mapping({ ...OBJECT, ...keysOn('object') }), 'Kinds of object. Rooms and resets place them.'),
    creatures: listOf(mapping({ ...CREATURE, ...keysOn('mobile') }), 'Kinds of creature. Rooms and resets place them.'),
    ...keysOn('area'),
  });
}

// A schema compiles itself on first use, which costs more than reading a small area.
const schemas = new WeakMap<readonly TraitKey[], z.ZodType<WrittenArea>>();

/** The native format, with the features' traits as further keys. */
export function areaSchema(traits: readonly TraitKey[]): z.ZodType<WrittenArea> {
  const schema = schemas.get(traits) ?? buildSchema(traits);
  schemas.set(traits, schema);
  return schema;
}

/** The JSON Schema that editors use for hints. */
export function areaJsonSchema(traits: readonly TraitKey[]): object {
  return { title: 'Mudwright area', ...z.toJSONSchema(areaSchema(traits), { io: 'input', target: 'draft-7' }) };
}
