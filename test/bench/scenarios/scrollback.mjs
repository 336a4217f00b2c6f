// The built page in real Chromium, fed by a scripted socket.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../support/chromium-path.mjs';

const PAGE = new URL('../../../dist/clients/web/', import.meta.url);
const LINES = 100_000;
const BURST = 5000;
const SAMPLES = 30;

/** Runs in the page, in place of the network. */
function scriptTheSocket() {
  let socket;
  let count = 0;
  const tell = (events) => socket.onmessage({ data: JSON.stringify({ version: 1, events }) });
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      socket = { onmessage: (message) => this.onmessage(message) };
      const prompt = { type: 'prompt', prompt: { text: '> ' } };
      setTimeout(() => tell([{ type: 'loggedIn', name: 'Ada' }, prompt]));
    }
    send() {}
    close() {}
  };
  /** Resolves once the lines are laid out. */
  globalThis.feed = async (lines) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const entries = document.querySelector('.entries');
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(entries, { childList: true });
    });
    const sentence = () => ({ kind: 'sentence', topic: 'speech', text: `Bo says, "This is line ${++count} of many."` });
    tell(Array.from({ length: lines }, () => ({ type: 'view', view: sentence() })));
    await drawn;
    entries.getBoundingClientRect();
  };
}

async function measure(page) {
  const tools = await page.context().newCDPSession(page);
  // The main thread's CPU time, which a busy machine does not stretch.
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await page.evaluate('feed(1)');
  const start = await busy();
  for (let count = 0; count < SAMPLES; count++) await page.evaluate('feed(1)');
  const ms = (((await busy()) - start) * 1000) / SAMPLES;
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes } = await tools.send('Memory.getDOMCounters');
  return { ms, megabytes: usedSize / 1e6, nodes };
}

export async function run(report) {
  if (!chromiumPath) return report.figure('skipped: no Chromium on PATH, and CHROMIUM_PATH is not set');
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const file = new URL(route.request().url()).pathname.slice(1) || 'index.html';
      return route.fulfill({ path: fileURLToPath(new URL(file, PAGE)) });
    });
    await page.addInitScript(scriptTheSocket);
    await page.goto('http://localhost/');
    await page.locator('[data-link="open"]').waitFor({ state: 'attached' });
    await page.evaluate('feed(1000)');
    const early = await measure(page);
    for (let fed = 1000; fed < LINES; fed += BURST) await page.evaluate(`feed(${BURST})`);
    const late = await measure(page);
    for (const { lines, ms, megabytes, nodes } of [
      { lines: 1000, ...early },
      { lines: LINES, ...late },
    ]) {
      report.figure(
        `after ${lines} lines: ${ms.toFixed(1)} ms of CPU a line, ${megabytes.toFixed(1)} MB of heap, ${nodes} nodes`,
      );
    }
    report.target('a line costs at most twice as much', late.ms <= 2 * early.ms);
    report.target('the heap is at most twice the size', late.megabytes <= 2 * early.megabytes);
  } finally {
    await browser.close();
  }
}
