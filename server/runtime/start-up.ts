import { join } from 'node:path';
import { valueOf, type AreaDef } from '../engine/index.ts';
import type { GatewayMessage, WorldMessage } from '../protocol/link.ts';
import { Accounts } from '../store/accounts.ts';
import { openDatabase } from '../store/database.ts';
import { failedTo } from '../store/errors.ts';
import { readAccounts, readMeta, readWorld } from '../store/reading.ts';
import { startWriter } from '../store/writer.ts';
import { prepareWriting } from '../store/writing.ts';
import { AuditLog } from './audit/index.ts';
import { BackupSchedule } from './backups.ts';
import { startClock } from './clock.ts';
import { Host, type HostSetup } from './host.ts';
import { workOnThread } from './jobs/worker.ts';
import { Meter } from './meter.ts';
import { RECEIPTS } from './outflow.ts';
import { loadPlugins } from './plugins/index.ts';
import { heldBackLog, Quarantine } from './starting/quarantine.ts';
import { startRecording } from './recording/index.ts';
import { readerOnThread } from './reloader.ts';
import { prepareFor, standardRules } from './rules.ts';
import { RunningAreas } from './starting/running-areas.ts';
import { newWorld } from './seed.ts';
import { recordingOn, synchronous } from './settings.ts';
import { startWatching } from './watch/index.ts';
import { inspectorOnThread } from './workshop/inspector.ts';
import { CannotStart, copiesIn, readWorldFiles } from './world-files.ts';
import { describeWorld, identify, isSameWorld, WORLD_IDENTITY } from './starting/world-identity.ts';

const SERVER = 'the server';

export interface RunningWorld {
  readonly host: Host;
  readonly ready: WorldMessage;
  stop(): Promise<void>;
}

/** Reads the areas and the data folder, and sets the world going. */
export async function startWorld(
  { gateway, options }: Extract<GatewayMessage, { type: 'start' }>,
  link: Pick<HostSetup, 'send' | 'onFailure'>,
): Promise<RunningWorld> {
  const { paths, lenient, dataFolder, seed, settings } = options;
  const log = (message: WorldMessage): void => link.send([message], () => undefined);
  const plugins = await loadPlugins(settings);
  const running = new RunningAreas(dataFolder, gateway);
  const sources = running.sources();
  const files = { paths, copies: copiesIn(dataFolder), plugins, lenient };
  const { areas, notes, texts } = await readWorldFiles(files, settings, sources).catch(async (error: unknown) => {
    if (sources.size === 0 || !(error instanceof CannotStart)) throw error;
    const message = 'an area file has an error, so the world goes on with the areas as last loaded';
    log({ type: 'log', level: 'warn', message, fields: { problems: error.message } });
    const kept = running.areas();
    await prepareFor(kept, standardRules(plugins));
    return { areas: kept, notes: [], texts: undefined };
  });
  const store = openDatabase(dataFolder);
  const { database, beforeUpgrade } = store;
  if (beforeUpgrade) {
    const fields = { backup: beforeUpgrade };
    log({ type: 'log', level: 'info', message: 'upgraded the database', fields });
  }
  const known = readMeta(database, WORLD_IDENTITY.key, WORLD_IDENTITY.schema);
  if (known && !isSameWorld(known, paths, areas)) {
    store.close();
    throw new CannotStart(
      `The data folder ${dataFolder} belongs to another world (${describeWorld(known)}). Give this one its own, as with --data new-data.`,
    );
  }
  const receipts = readMeta(database, RECEIPTS.key, RECEIPTS.schema);
  const accounts = new Accounts(readAccounts(database));
  const writer = startWriter(store.file, valueOf(synchronous, settings));
  const saved = readWorld(database) ?? newWorld(seed);
  const keepCopy = (current: readonly AreaDef[]): void => {
    const reason = running.keep(current);
    if (reason)
      log({ type: 'log', level: 'warn', message: 'no copy of the areas in play is kept', fields: { reason } });
  };
  keepCopy(areas);
  const meter = new Meter();
  const auditLog = new AuditLog(dataFolder, {
    onLost(entry, error) {
      const fields = { ...entry, cause: String(error) };
      log({ type: 'log', level: 'error', message: 'the audit log could not be written', fields });
    },
  });
  const host = new Host({
    work: workOnThread(settings),
    onReloaded: keepCopy,
    ...link,
    areas,
    saved,
    settings,
    plugins,
    accounts,
    auditLog,
    writer: meter.timing(writer),
    meter,
    gateway,
    paths,
    copies: files.copies,
    inspect: inspectorOnThread(files, settings),
    readAreas: readerOnThread(files, settings),
    historyFolder: join(dataFolder, 'history'),
  });
  // Written here rather than by the writer, which would store this run's receipts over those still to be reported.
  const opening = { world: host.world.takeChanges(), meta: { [WORLD_IDENTITY.key]: identify(paths, areas) } };
  try {
    prepareWriting(database)(opening);
  } catch (error) {
    throw failedTo(`save to ${store.file}`, error);
  }

  if (texts) host.beginHistory(texts);

  const stopRecording = valueOf(recordingOn, settings)
    ? await startRecording({ world: host.world, dataFolder, settings, plugins, log })
    : undefined;
  const stopWatching = options.watch ? await startWatching(options, host.forWatching()) : undefined;
  const quarantine = new Quarantine(dataFolder, (suspect) => log(heldBackLog(suspect)));
  host.world.warden = quarantine;
  const stopClock = startClock((lateMs) => {
    meter.note('lateness', lateMs);
    host.pulse();
    quarantine.pulsed();
  });
  const backups = new BackupSchedule(dataFolder, settings, log);
  backups.start();
  auditLog.add(SERVER, sources.size > 0 ? 'restart' : 'start', 'the world is running');
  const summary = { areas: areas.length, rooms: host.world.atlas.rooms.size, hasAdmin: accounts.hasAdmin, notes };
  const ours = receipts?.gateway === gateway ? receipts : undefined;
  return {
    host,
    ready: { type: 'ready', summary, committed: ours?.numbers ?? [], unfinished: ours?.unfinished },
    async stop() {
      stopClock();
      await stopWatching?.();
      await host.stop();
      auditLog.add(SERVER, 'stop', 'the world has stopped');
      quarantine.lift();
      await backups.stop();
      await stopRecording?.();
      await writer.close();
      store.close();
    },
  };
}
