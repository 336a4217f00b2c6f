import type { ChildProcess } from 'node:child_process';
import type { Probe, WorldMessage } from '../protocol/link.ts';

const PATIENCE_MS = 15_000;

/**
 * Asks a process that has just been forked which version of the link it speaks, while the old world plays on.
 * Undefined means that it ended or kept silent; starting it in earnest will show why.
 */
export function linkVersionOf(child: ChildProcess): Promise<number | undefined> {
  return new Promise((resolve) => {
    const finish = (version?: number): void => {
      clearTimeout(timer);
      child.off('message', hear).off('exit', giveUp);
      resolve(version);
    };
    const giveUp = (): void => finish();
    const hear = (batch: readonly WorldMessage[]): void => {
      for (const message of batch) if (message.type === 'speaks') finish(message.version);
    };
    const timer = setTimeout(giveUp, PATIENCE_MS).unref();
    child.on('message', hear).on('exit', giveUp).on('error', giveUp);
    if (child.connected) child.send([{ type: 'probe' }] satisfies Probe[], () => {});
    else giveUp();
  });
}
