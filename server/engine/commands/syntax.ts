import type { Direction } from '../definitions.ts';
import type { Entity } from '../entities.ts';

/**
 * Where a named thing is looked for. `carried`, `lying` (in the room) and `near` (either) find objects, and `inside`
 * finds one in the slot called `container`. `here` finds a character in the room, `any` an object or a character,
 * and `player` anyone online. A slot called `container` takes only containers.
 */
const SCOPES = ['carried', 'lying', 'near', 'inside', 'here', 'any', 'player'] as const;
export type Scope = (typeof SCOPES)[number];

/** `words` is a short run of words, and `text` the rest of the line as it was typed. */
const PLAIN_TYPES = ['direction', 'number', 'word', 'words', 'text'] as const;
type SlotType = Scope | (typeof PLAIN_TYPES)[number];

export type Part =
  | { readonly kind: 'literal'; readonly words: readonly string[]; readonly optional: boolean }
  | {
      readonly kind: 'slot';
      readonly name: string;
      readonly type: SlotType;
      readonly many: boolean;
      readonly optional: boolean;
    };

export type Argument = Entity | readonly Entity[] | string | number | undefined;

type ValueOf<Type> = Type extends `${infer Required}?`
  ? ValueOf<Required> | undefined
  : Type extends `${Scope}*`
    ? readonly Entity[]
    : Type extends Scope
      ? Entity
      : Type extends 'direction'
        ? Direction
        : Type extends 'number'
          ? number
          : string;

/** The slots of a syntax, with their types. */
export type Arguments<Syntax extends string> = Syntax extends `${string}<${infer Name}:${infer Type}>${infer Rest}`
  ? { readonly [Key in Name]: ValueOf<Type> } & Arguments<Rest>
  : unknown;

export interface Grammar {
  readonly verb: string;
  readonly parts: readonly Part[];
  /** As help shows it: `give ITEM [to] TARGET`. */
  readonly usage: string;
}

function parsePart(token: string): Part {
  const [, name, typeName, many, optional] = /^<(\w+):(\w+)(\*)?(\?)?>$/.exec(token) ?? [];
  if (name === undefined) {
    const [, bracketed] = /^\[(.+)\]$/.exec(token) ?? [];
    return { kind: 'literal', words: (bracketed ?? token).split('|'), optional: bracketed !== undefined };
  }
  const type = [...SCOPES, ...PLAIN_TYPES].find((known) => known === typeName);
  if (!type) throw new Error(`The slot ${token} has an unknown type.`);
  return { kind: 'slot', name, type, many: many !== undefined, optional: optional !== undefined };
}

function usageOf(part: Part): string {
  const word = part.kind === 'slot' ? part.name.toUpperCase() : (part.words[0] ?? '');
  return part.optional ? `[${word}]` : word;
}

/**
 * Reads a declaration such as `put <items:carried*> in|into <container:near>`. After the verb come words (`in`),
 * alternatives (`in|into`), optional words (`[to]`) and slots. `*` lets a slot take `all`, and `?` makes it optional.
 */
export function parseSyntax(syntax: string): Grammar {
  const [verb = '', ...tokens] = syntax.split(' ');
  const parts = tokens.map(parsePart);
  return { verb, parts, usage: [verb, ...parts.map(usageOf)].join(' ') };
}
