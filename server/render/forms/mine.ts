import type { MineChangeView, MineView } from '../../protocol/mine-views.ts';
import type { Form } from '../form.ts';
import { sideView, sideViewLegend } from '../side-view.ts';
import { wrap } from '../wrap.ts';

/** Leaves room in 24 lines for the status, the legend, a few sentences and the prompt. */
const MOST_ROWS = 15;

export const mine: Form<MineView> = {
  drawn(view, display) {
    const [left, top] = view.origin;
    // Only the part that this view covers is drawn, as though it were the whole mine.
    const miners = view.miners.map((miner) => ({ ...miner, at: [miner.at[0] - left, miner.at[1] - top] as const }));
    const part = { ...view, miners, width: view.rows[0]?.length ?? 0, height: view.rows.length };
    return [
      ...sideView(part, display, MOST_ROWS),
      ...sideViewLegend(part, display),
      ...wrap(view.status.line, display),
    ];
  },
  spoken: (view) => [...view.spoken, ...(view.spoken.includes(view.status.line) ? [] : [view.status.line])],
};

export const mineChange: Form<MineChangeView> = {
  drawn: (view, display) => wrap(view.status?.line ?? '', display),
  spoken: (view) => [...(view.spoken ?? [])],
};
