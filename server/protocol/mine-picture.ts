import type { MineChangeView, MinerSight, MinerStatus, MineView } from './mine-views.ts';
import type { View } from './views.ts';

/** Stands for a cell that no view has covered yet. */
const UNSEEN = '?';

/** All that a client knows of the mine. */
export interface MinePicture {
  readonly width: number;
  readonly height: number;
  /** The whole mine, in `CELL_CODES` and `UNSEEN`. */
  readonly rows: readonly string[];
  readonly miners: readonly MinerSight[];
  readonly status: MinerStatus;
}

/** The picture once a view of any kind has been seen. It is the same object if the view has no bearing on it. */
export function pictureAfter(picture: MinePicture | undefined, view: View): MinePicture | undefined {
  if (view.kind === 'mine') return pictureOf(view, picture);
  if (view.kind === 'mine-change') return picture && amended(picture, view);
  return view.kind === 'room' ? undefined : picture;
}

/** What the view shows, laid over an earlier picture of the same size. */
function pictureOf(view: MineView, earlier?: MinePicture): MinePicture {
  const { width, height, miners, status } = view;
  const [left, top] = view.origin;
  const under = earlier?.width === width && earlier.height === height ? earlier.rows : [];
  const rows = Array.from({ length: height }, (_, row) =>
    overwritten(under[row] ?? UNSEEN.repeat(width), left, view.rows[row - top] ?? ''),
  );
  return { width, height, rows, miners, status };
}

export function ownMiner({ miners, status }: MinePicture): MinerSight | undefined {
  return miners.find((miner) => miner.ref === status.ref);
}

function amended(picture: MinePicture, change: MineChangeView): MinePicture {
  const rows = [...picture.rows];
  for (const [column, row, code] of change.cells) {
    const line = rows[row];
    if (line !== undefined && column >= 0) rows[row] = overwritten(line, column, code);
  }
  const miners = new Map([...picture.miners, ...change.miners].map((miner) => [miner.ref, miner]));
  for (const ref of change.gone) miners.delete(ref);
  return { ...picture, rows, miners: [...miners.values()], status: change.status ?? picture.status };
}

function overwritten(line: string, start: number, codes: string): string {
  return (line.slice(0, start) + codes + line.slice(start + codes.length)).slice(0, line.length);
}
