import { useEffect, useRef, useState } from 'preact/hooks';
import type { Overview } from '../../../../server/protocol/admin.ts';
import type { BuildRequest, Editor } from '../../../../server/protocol/building.ts';
import type { Report } from '../../../../server/protocol/control.ts';
import type { Api } from './api.ts';
import type { Drafts } from './drafts.ts';

const POLL_MS = 1000;

/** What every view works with. */
export interface Desk {
  readonly api: Api;
  readonly editor: Editor;
  readonly overview: Overview;
  readonly drafts: Drafts;
  /** Differs whenever what was fetched may be out of date. */
  readonly stamp: string;
  readonly refresh: () => void;
}

/** The latest overview, and why there is no newer one, if there is none. */
export function useOverview(api: Api, changes: number): { overview?: Overview; fault?: string } {
  const [state, setState] = useState<{ overview?: Overview; fault?: string }>({});
  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    async function poll(): Promise<void> {
      const answer = document.hidden ? undefined : await api.overview();
      if (!isWanted) return;
      if (answer && 'value' in answer) setState({ overview: answer.value });
      else if (answer) setState(({ overview }) => ({ overview, fault: answer.refusal.lines.join(' ') }));
      timer = window.setTimeout(() => void poll(), POLL_MS);
    }
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [api, changes]);
  return state;
}

/** Fetches again when `stamp` changes, and gives the last answer meanwhile. */
export function useFetched<Value>(ask: () => Promise<Value>, stamp: string): Value | undefined {
  const [value, setValue] = useState<Value>();
  const turns = useRef({ asked: 0, shown: 0 }).current;
  useEffect(() => {
    const turn = ++turns.asked;
    void ask().then((answer) => {
      if (turn < turns.shown) return;
      turns.shown = turn;
      setValue(answer);
    });
  }, [stamp]);
  return value;
}

export interface Errand {
  readonly isBusy: boolean;
  readonly report: Report | undefined;
  /** Gives nothing if another is still under way, so a double click acts once. */
  readonly run: (request: BuildRequest) => Promise<Report | undefined>;
  readonly dismiss: () => void;
}

export function useErrand({ api, refresh }: Desk): Errand {
  const [report, setReport] = useState<Report | 'awaited'>();
  const isRunning = useRef(false);
  async function run(request: BuildRequest): Promise<Report | undefined> {
    if (isRunning.current) return undefined;
    isRunning.current = true;
    setReport('awaited');
    const answer = await api.build(request);
    isRunning.current = false;
    setReport(answer);
    if (request.action !== 'preview') refresh();
    return answer;
  }
  const isBusy = report === 'awaited';
  return { isBusy, report: isBusy ? undefined : report, run, dismiss: () => setReport(undefined) };
}
