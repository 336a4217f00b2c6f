import { fork, type ChildProcess } from 'node:child_process';
import { Socket } from 'node:net';

/** The world is told who its parent is, as by the time that it could look, it may have been orphaned. */
export function forkWorld(script: string): ChildProcess {
  return fork(script, [String(process.pid)], { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
}

/**
 * Forks a world at once, so that it loads its code while this process loads its own. The function hands out that
 * one first, and new ones after it. If it is never called, the early one keeps nothing alive and ends with this process.
 */
export function forkAhead(script: string): () => ChildProcess {
  const early = forkWorld(script).on('error', () => undefined);
  const handles = [early, early.channel, ...[early.stdout, early.stderr].filter((pipe) => pipe instanceof Socket)];
  for (const handle of handles) handle?.unref();
  let isUnused = true;
  return () => {
    if (!isUnused || !early.connected) return forkWorld(script);
    isUnused = false;
    for (const handle of handles) handle?.ref();
    return early;
  };
}
