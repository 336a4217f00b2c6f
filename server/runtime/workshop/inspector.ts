import { Worker } from 'node:worker_threads';
import type { SettingValues } from '../../engine/index.ts';
import type { Report } from '../../protocol/control.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Inspection, Inspector } from './inspection.ts';

export interface InspectionOrder {
  readonly files: Omit<WorldFiles, 'plugins'>;
  readonly settings: SettingValues;
  readonly inspection: Inspection;
}

const LONGEST_SECONDS = 120;

/** Checks, converts and runs walkthroughs on a thread, while everyone plays on. */
export function inspectorOnThread(
  { paths, copies, lenient }: InspectionOrder['files'],
  settings: SettingValues,
): Inspector {
  return (inspection) => {
    const thread = new Worker(new URL('inspection-thread.js', import.meta.url));
    const order: InspectionOrder = { files: { paths, copies, lenient }, settings, inspection };
    let timer: NodeJS.Timeout | undefined;
    return new Promise<Report>((resolve, reject) => {
      const lines = [`The check was stopped after ${LONGEST_SECONDS} seconds.`];
      timer = setTimeout(() => resolve({ ok: false, lines }), LONGEST_SECONDS * 1000);
      thread.once('message', resolve).once('error', reject).postMessage(order);
    }).finally(() => {
      clearTimeout(timer);
      void thread.terminate();
    });
  };
}
