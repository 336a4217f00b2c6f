// Ends the world's process once its gateway has gone. A thread can do that even while the loop is stuck.
import { workerData } from 'node:worker_threads';

const CHECK_MS = 500;
/** Time for a loop that still turns to save and exit by itself. A new server waits longer than this for the database. */
const GRACE_MS = 3000;

const gateway = Number(workerData);

function isOrphan(): boolean {
  // Unix hands an orphan to another parent. Windows does not, so there the gateway is looked for.
  if (process.platform !== 'win32') return process.ppid !== gateway;
  try {
    return !process.kill(gateway, 0);
  } catch {
    return true;
  }
}

const watch = setInterval(() => {
  if (!isOrphan()) return;
  clearInterval(watch);
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), GRACE_MS);
}, CHECK_MS);
