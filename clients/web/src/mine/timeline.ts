import {
  CELL_CODES,
  type MineChangeView,
  type MinerSight,
  type Motion,
  type Spot,
} from '../../../../server/protocol/mine-views.ts';

export const FRAMES_A_SECOND = 16;
const FRAMES_A_CELL = { walk: 4, fall: 4, drill: 4, run: 2 } as const;
const SWING_FRAMES = 4;
const BLAST_FRAMES = 8;
/** Taps beyond this many are not played: the oldest are skipped. */
const MOST_WAITING = 8;

/** A miner as drawn in one frame. `at` may lie between cells. */
export interface Figure extends MinerSight {
  readonly doing: 'resting' | 'walking' | 'falling' | 'swinging' | 'pulled';
  /** Which of the sprite's two frames. */
  readonly beat: 0 | 1;
  /** The way that the tool points. */
  readonly aim?: Spot;
}

export interface Effect {
  readonly kind: 'fuse' | 'dust' | 'blast';
  readonly at: Spot;
  readonly from: number;
  readonly until: number;
}

/** A cell that keeps its old look until its moment comes. */
interface HeldCell {
  readonly at: Spot;
  readonly code: string;
  readonly until: number;
}

/** One action, frame by frame. */
interface Clip {
  readonly frame: number;
  readonly length: number;
  /** By miner. One whose track has ended keeps its last figure. */
  readonly tracks: ReadonlyMap<string, readonly Figure[]>;
  readonly held: readonly HeldCell[];
  readonly effects: readonly Effect[];
}

/** Oldest first. A clip waits only for earlier ones of the same miners. */
export type Timeline = readonly Clip[];

export interface Ground {
  readonly rows: readonly string[];
  readonly miners: readonly MinerSight[];
}

export interface Scene {
  readonly rows: readonly string[];
  readonly figures: readonly Figure[];
  /** `progress` runs from 0 to nearly 1. */
  readonly effects: readonly (Effect & { readonly progress: number })[];
}

function isOpen(code: string | undefined): boolean {
  return code === CELL_CODES.sky || code === CELL_CODES.cave;
}

function resting(miner: MinerSight): Figure {
  return { ...miner, doing: 'resting', beat: 0 };
}

function turned(miner: MinerSight, [column, row]: Spot): Pick<Figure, 'aim' | 'facing'> {
  const aim: Spot = [Math.sign(column - miner.at[0]), Math.sign(row - miner.at[1])];
  return { aim, facing: aim[0] === 0 ? miner.facing : aim[0] < 0 ? 'left' : 'right' };
}

function swing(miner: MinerSight, at: Spot): Figure[] {
  return Array.from({ length: SWING_FRAMES }, (_, frame) => ({
    ...miner,
    ...turned(miner, at),
    doing: 'swinging',
    tool: 'pickaxe',
    beat: frame < SWING_FRAMES / 2 ? 0 : 1,
  }));
}

/** The first frame has already moved, so that a tap shows at once. */
function stride(miner: MinerSight, to: Spot, kind: keyof typeof FRAMES_A_CELL, stance: MinerSight['stance']): Figure[] {
  const frames = FRAMES_A_CELL[kind];
  const [column, row] = miner.at;
  return Array.from({ length: frames }, (_, frame) => ({
    ...miner,
    ...turned(miner, to),
    at: [column + ((to[0] - column) * (frame + 1)) / frames, row + ((to[1] - row) * (frame + 1)) / frames],
    stance,
    hook: undefined,
    tool: kind === 'drill' ? 'drill' : miner.tool,
    doing: kind === 'drill' ? 'pulled' : kind === 'fall' ? 'falling' : 'walking',
    beat: frame < frames / 2 ? 1 : 0,
  }));
}

function clipOf(before: Ground, change: MineChangeView): Clip {
  const tracks = new Map<string, Figure[]>();
  const held: HeldCell[] = [];
  const effects: Effect[] = [];
  // Nobody moves on until a blast is over.
  let calm = 0;
  let fuse: Spot | undefined;
  const latest = (): number => Math.max(calm, ...[...tracks.values()].map(({ length }) => length));
  const oldCode = ([column, row]: Spot): string | undefined => before.rows[row]?.[column];

  function breakAt(at: Spot, frame: number): void {
    const code = oldCode(at);
    if (code !== undefined && !isOpen(code)) held.push({ at, code, until: frame });
  }

  function stanceAt([column, row]: Spot): MinerSight['stance'] {
    const hasGap = isOpen(oldCode([column, row + 1])) || held.some(({ at }) => at[0] === column && at[1] === row + 1);
    return hasGap && oldCode([column, row]) !== CELL_CODES.sky ? 'climbing' : 'standing';
  }

  function move(motion: Extract<Motion, { ref: string }>): void {
    const start = before.miners.find(({ ref }) => ref === motion.ref);
    if (!start) return;
    const track = tracks.get(motion.ref) ?? [];
    tracks.set(motion.ref, track);
    const now = (): MinerSight => track.at(-1) ?? start;
    while (track.length < calm) track.push(resting(now()));
    if (motion.kind === 'swing') {
      const hit = track.length + SWING_FRAMES / 2;
      breakAt(motion.at, hit);
      effects.push({ kind: 'dust', at: motion.at, from: hit, until: track.length + SWING_FRAMES });
      track.push(...swing(now(), motion.at));
      return;
    }
    for (const to of motion.path) {
      if (motion.kind === 'drill') {
        breakAt(to, track.length + 1);
        effects.push({ kind: 'dust', at: to, from: track.length, until: track.length + FRAMES_A_CELL.drill });
      }
      track.push(...stride(now(), to, motion.kind, stanceAt(to)));
    }
  }

  for (const motion of change.motions) {
    if (motion.kind === 'fuse') fuse = motion.at;
    else if (motion.kind === 'blast') {
      const from = latest();
      calm = from + BLAST_FRAMES;
      if (fuse) effects.push({ kind: 'fuse', at: fuse, from: 0, until: from });
      for (const at of motion.cells) breakAt(at, from + 1);
      for (const at of [motion.at, ...motion.cells]) effects.push({ kind: 'blast', at, from, until: calm });
    } else move(motion);
  }
  return { frame: 0, length: latest(), tracks, held, effects };
}

function shareAMiner(one: Clip, other: Clip): boolean {
  return [...one.tracks.keys()].some((ref) => other.tracks.has(ref));
}

function isWaiting(timeline: Timeline, clip: Clip, index: number): boolean {
  return timeline.slice(0, index).some((earlier) => shareAMiner(earlier, clip));
}

function countBehind(timeline: Timeline, clip: Clip, index: number): number {
  return timeline.slice(index + 1).filter((later) => shareAMiner(later, clip)).length;
}

export function enqueue(timeline: Timeline, before: Ground, change: MineChangeView): Timeline {
  const added = clipOf(before, change);
  if (added.length === 0) return timeline;
  const longer = [...timeline, added];
  return longer.filter((clip, index) => countBehind(longer, clip, index) <= MOST_WAITING);
}

/** One frame later. A clip hurries by a frame for each that waits behind it. */
export function advance(timeline: Timeline): Timeline {
  return timeline
    .map((clip, index) =>
      isWaiting(timeline, clip, index) ? clip : { ...clip, frame: clip.frame + 1 + countBehind(timeline, clip, index) },
    )
    .filter(({ frame, length }) => frame < length);
}

/** The mine as it really is, less whatever the timeline has yet to show. */
export function sceneOf(now: Ground, timeline: Timeline): Scene {
  const rows = [...now.rows];
  for (const { at, code } of timeline.flatMap(({ held, frame }) => held.filter(({ until }) => frame < until))) {
    const [column, row] = at;
    const cells = rows[row];
    if (cells !== undefined) rows[row] = cells.slice(0, column) + code + cells.slice(column + 1);
  }
  const figures = now.miners.map((miner) => {
    const clip = timeline.find(({ tracks }) => tracks.has(miner.ref));
    const track = clip?.tracks.get(miner.ref);
    return (clip && track?.[clip.frame]) ?? resting(track?.at(-1) ?? miner);
  });
  const effects = timeline
    .filter((clip, index) => !isWaiting(timeline, clip, index))
    .flatMap(({ effects: all, frame }) =>
      all
        .filter(({ from, until }) => from <= frame && frame < until)
        .map((effect) => ({ ...effect, progress: (frame - effect.from) / (effect.until - effect.from) })),
    );
  return { rows, figures, effects };
}
