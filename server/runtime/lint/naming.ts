import type { AreaDef, KeptDef, Ref, Traits } from '../../engine/index.ts';

// Code is not run to see what it does. Whatever it names in the right kind of line gets the benefit of the doubt.

export type Act = 'moves' | 'makes';

const LINES: Readonly<Record<Act, RegExp>> = {
  moves: /trans|goto|tele|passage|door|portal|move/i,
  makes: /load|give|spawn|create|make/i,
};
const WORD = /\w[\w:-]*/g;
const QUOTED = /['"`]([\w:-]+)['"`]/g;
/** Under these keys a trait only looks at things, or speaks. */
const PASSIVE = new Set(['if', 'unless', 'on', 'say', 'text']);

interface Scripted {
  readonly traits?: Traits;
  readonly kept?: readonly KeptDef[];
}

function* namedInProgram(code: string, act: Act): Generator<Ref> {
  for (const line of code.split('\n')) if (LINES[act].test(line)) yield* line.match(WORD) ?? [];
}

function* namedInTrait(value: unknown): Generator<Ref> {
  if (typeof value === 'number') yield String(value);
  else if (typeof value === 'string') {
    yield value;
    for (const [, name = ''] of value.matchAll(QUOTED)) yield name;
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value)) if (!PASSIVE.has(key)) yield* namedInTrait(part);
  }
}

/** What a definition's triggers, scripts and kept text may send a player to, or bring into being. */
export function* namedBy({ traits, kept = [] }: Scripted, act: Act): Generator<Ref> {
  yield* namedInTrait(traits);
  for (const { name, text } of kept)
    yield* LINES[act].test(name) ? (text.match(WORD) ?? []) : namedInProgram(text, act);
}

/** The same for all of an area but its rooms. */
export function* namedOutsideRooms(area: AreaDef, act: Act): Generator<Ref> {
  for (const def of [area, ...area.objects, ...area.mobiles]) yield* namedBy(def, act);
  for (const { code } of area.programs) yield* namedInProgram(code, act);
}
