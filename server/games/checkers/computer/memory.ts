import { isSame } from '../endings.ts';
import type { Position } from '../position.ts';

/** What a search to that depth learnt of a position. */
export interface Finding {
  readonly position: Position;
  readonly depth: number;
  readonly atLeast: number;
  readonly atMost: number;
  /** An index into its legal moves. */
  readonly best: number;
}

function keyOf({ black, white, kings, turn }: Position): number {
  const mixed = Math.imul(black ^ (black >>> 15), 0x9e3779b1) + Math.imul(white ^ (white >>> 13), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 16) ^ kings, 0xc2b2ae35) >>> 4) ^ turn;
}

/** One search's transposition table. The node budget bounds its size. */
export class Memory {
  readonly #findings = new Map<number, Finding>();

  recall(position: Position): Finding | undefined {
    const finding = this.#findings.get(keyOf(position));
    return finding && isSame(finding.position, position) ? finding : undefined;
  }

  keep(finding: Finding): void {
    this.#findings.set(keyOf(finding.position), finding);
  }
}
