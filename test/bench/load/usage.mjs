import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const MICROSECONDS_PER_TICK = 10_000;

function fromProc(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return { cpuUs: (Number(fields[11]) + Number(fields[12])) * MICROSECONDS_PER_TICK, bytes: Number(kilobytes) * 1024 };
}

function fromPs(pid) {
  const printed = execFileSync('ps', ['-o', 'time=,rss=', '-p', String(pid)], { encoding: 'utf8' });
  const [time, kilobytes] = printed.trim().split(/\s+/);
  const seconds = time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return { cpuUs: seconds * 1e6, bytes: Number(kilobytes) * 1024 };
}

/** CPU time so far, with all threads and the kernel's share, and resident memory: summed, and for `each`. */
export function usageOf(pids) {
  const each = pids.map(process.platform === 'linux' ? fromProc : fromPs);
  const total = (key) => each.reduce((sum, usage) => sum + usage[key], 0);
  return { cpuUs: total('cpuUs'), bytes: total('bytes'), each };
}

export const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;
