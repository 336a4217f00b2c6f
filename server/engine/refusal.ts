import type { Text } from '../protocol/text.ts';
import type { Entity } from './entities.ts';

/** What fills a sentence's placeholders. Text that a player typed goes here, never in the template. */
export type Slots = Readonly<Record<string, Entity | Text | number>>;

export interface Refusal {
  readonly refused: Text;
  readonly slots: Slots;
}

/** Returned by a rule, it undoes the command and tells the actor why. The slot `actor` is always there. */
export function refuse(template: Text, slots: Slots = {}): Refusal {
  return { refused: template, slots };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

/** A refusal from where none can be returned, as deep in an area's triggers. It undoes the whole command. */
export class ThrownRefusal extends Error {
  readonly refusal: Refusal;

  constructor(why: string) {
    super(why);
    this.refusal = refuse('{why}', { why });
  }
}
