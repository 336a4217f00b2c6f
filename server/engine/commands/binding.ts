import { listInWords } from '../../protocol/text.ts';
import { parseDirection } from '../directions.ts';
import type { Entity } from '../entities.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { isEntity } from '../telling.ts';
import type { Call, Command, Form } from './command.ts';
import { parseNaming, pickNamed } from './naming.ts';
import { inScope, isContainer, noContainer, notFound } from './scopes.ts';
import { splits, tokenise, type Stretch, type Token } from './splitting.ts';
import type { Argument, Part } from './syntax.ts';

type Slot = Extract<Part, { kind: 'slot' }>;
type Found = Record<string, Argument>;

export interface Ambiguity {
  readonly choices: readonly Entity[];
  /** Where the unclear name stands in the line. */
  readonly name: Token;
}

export type Binding = { readonly form: Form; readonly found: Found } | Ambiguity | Refusal;

/** The refusal is worded only if this turns out to be the nearest miss. */
interface Miss {
  readonly why: () => Refusal;
}

function fill(call: Call, slot: Slot, stretch: Stretch, found: Found): { readonly value: Argument } | Ambiguity | Miss {
  const typed = stretch.text;
  const { type: scope } = slot;
  if (scope === 'text' || scope === 'word' || scope === 'words') return { value: typed };
  if (scope === 'number') {
    if (/^-?\d{1,15}$/.test(typed)) return { value: Number(typed) };
    return { why: () => refuse('"{typed}" is not a whole number.', { typed }) };
  }
  if (scope === 'direction') {
    const value = parseDirection(typed);
    return value ? { value } : { why: () => refuse('"{typed}" is not a direction.', { typed }) };
  }
  const holder = scope === 'inside' ? found['container'] : undefined;
  const search = { scope, ...call, container: typeof holder === 'object' && isEntity(holder) ? holder : undefined };
  const naming = parseNaming(typed);
  if (naming.which === 'all' && !slot.many) return { why: () => refuse('That takes one at a time.') };
  // So "chest" means the chest, and not the chest key, where a container is wanted.
  const candidates = inScope(search).filter((entity) => slot.name !== 'container' || isContainer(call.world, entity));
  const picked = pickNamed(call.world, call.actor, naming, candidates);
  if (picked.length === 0) {
    return { why: () => (slot.name === 'container' ? noContainer : notFound)(search, naming, typed) };
  }
  if (naming.which === 'all') return { value: picked };
  if (picked.length > 1 && call.actor.kind === 'player') return { choices: picked, name: stretch };
  return { value: slot.many ? picked.slice(0, 1) : picked[0] };
}

function literalsIn(split: readonly Stretch[]): number {
  return split.filter(({ part }) => part.kind === 'literal').length;
}

/** Fills the slots of one split. A miss is scored by how much of the line did make sense. */
function bindSplit(call: Call, split: readonly Stretch[]): { found: Found } | Ambiguity | (Miss & { score: number }) {
  const slots = split.flatMap((stretch) => (stretch.part.kind === 'slot' ? [{ slot: stretch.part, stretch }] : []));
  // A container is found before what it holds.
  slots.sort((a, b) => Number(a.slot.type === 'inside') - Number(b.slot.type === 'inside'));
  const found: Found = {};
  let score = literalsIn(split) * 10;
  let [miss, ambiguity]: [Miss?, Ambiguity?] = [];
  for (const { slot, stretch } of slots) {
    const result = fill(call, slot, stretch, found);
    if ('why' in result) {
      if (slot.type !== 'inside' || !ambiguity) miss ??= result;
      continue;
    }
    score += 1;
    if ('value' in result) found[slot.name] = result.value;
    else ambiguity ??= result;
  }
  return miss ? { why: miss.why, score } : (ambiguity ?? { found });
}

/** Finds the form of a command that fits what follows its verb, and the things that it names. */
export function bind(call: Call, command: Command, line: string, afterVerb: number): Binding {
  const tokens = tokenise(line, afterVerb);
  let nearest: (Miss & { score: number }) | undefined;
  for (const form of command.forms) {
    if (tokens.length === 0 && form.parts.every(({ optional }) => optional)) return { form, found: {} };
    // The form's own words are taken as such first, or "give all to Bo" would hand over just the torches.
    const ways = [...splits(line, tokens, form.parts)].toSorted((a, b) => literalsIn(b) - literalsIn(a));
    const firstSlot = ways[0]?.find(({ part }) => part.kind === 'slot');
    if (firstSlot && form.when && !form.when(call, firstSlot.text)) continue;
    for (const split of ways) {
      const result = bindSplit(call, split);
      if ('found' in result) return { form, found: result.found };
      if ('choices' in result) return result;
      if (!nearest || result.score > nearest.score) nearest = result;
    }
  }
  const usage = listInWords(
    command.forms.map((form) => `"${form.usage}"`),
    'or',
  );
  return nearest?.why() ?? refuse('Type {usage}.', { usage });
}
