// The world's process. The gateway forks it, and speaks to it over the IPC channel.
import { setFlagsFromString } from 'node:v8';
import {
  LARGEST_BATCH,
  LINK_VERSION,
  NEEDS_NEW_GATEWAY,
  type GatewayMessage,
  type Probe,
  type WorldMessage,
} from '../protocol/link.ts';
import { pack } from '../protocol/packing.ts';
import { failedTo, StoreError } from '../store/errors.ts';
import { inTurns } from './in-turns.ts';
import { tieTo } from './lifeline/index.ts';
import { startWorld, type RunningWorld } from './start-up.ts';
import { CannotStart } from './world-files.ts';

let running: RunningWorld | undefined;
let stopping = false;

function send(messages: readonly WorldMessage[], sent?: () => void): void {
  process.send?.(messages.map(pack), undefined, undefined, () => sent?.());
}

function exitAfter(message: WorldMessage): void {
  stopping = true;
  send([message], () => process.exit(1));
}

/** The gateway then starts a new world from what is stored, and tells the players which lines did not count. */
function onFailure(error: unknown): void {
  exitAfter({ type: 'cannotSave', reason: failedTo('save', error).message });
}

async function start(message: Extract<GatewayMessage, { type: 'start' }>): Promise<void> {
  try {
    if (message.version !== LINK_VERSION) throw new CannotStart(NEEDS_NEW_GATEWAY);
    tieTo(Number(process.argv[2]));
    running = await startWorld(message, { send, onFailure });
    // V8 would learn from a wave of logins that a command's objects live long, and then promote five times as much.
    setFlagsFromString('--no-allocation-site-pretenuring');
    send([running.ready]);
  } catch (error) {
    if (!(error instanceof CannotStart || error instanceof StoreError)) throw error;
    exitAfter({ type: 'failed', lines: error.message.split('\n') });
  }
}

async function stop(): Promise<void> {
  if (stopping) return;
  stopping = true;
  await running?.stop();
  send([], () => process.exit(0));
}

function receive(messages: readonly (GatewayMessage | Probe)[]): void {
  if (stopping) return;
  running?.host.receive(
    messages.filter((message) => message.type !== 'probe' && message.type !== 'start' && message.type !== 'stop'),
  );
  for (const message of messages) {
    if (message.type === 'probe') send([{ type: 'speaks', version: LINK_VERSION }]);
    if (message.type === 'start') void start(message);
    if (message.type === 'stop') void stop();
  }
}

process.on('message', inTurns(LARGEST_BATCH, receive));
process.on('disconnect', () => void stop());
// Whichever process is signalled, or both, it is the gateway that stops this one and says goodbye.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => send([{ type: 'shutdown' }]));
