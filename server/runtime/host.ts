import {
  openWorld,
  roleOf,
  seconds,
  setToday,
  valueOf,
  type AreaDef,
  type Feature,
  type SavedWorld,
  type SettingValues,
  type World,
} from '../engine/index.ts';
import type { Report, WorldRequest } from '../protocol/control.ts';
import type { GatewayMessage, WorldMessage } from '../protocol/link.ts';
import { AdminDesk } from './admin-desk.ts';
import { auditCommand, auditView, type Audit, type AuditLog } from './audit/index.ts';
import { building } from './building/index.ts';
import { localDate } from './clock.ts';
import { APOLOGY, faultLog } from './faults.ts';
import { passwordCommand, quitCommand, registerCommand, restartCommand, shutdownCommand } from './host-commands.ts';
import { JobQueue } from './jobs/job-queue.ts';
import type { Work } from './jobs/worker.ts';
import { Lines } from './lines.ts';
import { Doorway } from './logins/doorway.ts';
import type { Meter } from './meter.ts';
import { deleteAccount } from './logins/erasure.ts';
import { moderation } from './moderation/commands.ts';
import { Office } from './moderation/index.ts';
import { moderatorRole } from './moderation/settings.ts';
import { Outflow, type OutflowParts } from './outflow.ts';
import { Pulses } from './pulses.ts';
import { Reloader, type AreaReader } from './reloader.ts';
import { answerRequest, build, type RequestParts } from './requests.ts';
import { standardRules } from './rules.ts';
import { PLAYERS_WAITING, QuickJsSandbox, type Patience } from './sandbox/index.ts';
import { Sessions } from './sessions.ts';
import { watchStaff } from './audit/staff-watch.ts';
import type { WatchParts } from './watch/index.ts';
import { editorOf, Workshop, type Inspector } from './workshop/index.ts';
import { placesOf, type AreaText, type WorldPlace } from './world-files.ts';

export interface HostSetup extends Omit<OutflowParts, 'world'>, Partial<WorldPlace> {
  readonly areas: readonly AreaDef[];
  readonly saved: SavedWorld;
  readonly settings: SettingValues;
  readonly plugins?: readonly Feature[];
  readonly inspect: Inspector;
  readonly readAreas: AreaReader;
  readonly historyFolder?: string;
  readonly work: Work;
  /** With scripts. Unless given, as much as waiting players can spare. */
  readonly patience?: Patience;
  /** Without one, no message depends on how long anything took: nothing is timed, and no pulse is cut into slices. */
  readonly meter?: Meter;
  readonly auditLog: AuditLog;
  /** The wall clock, in milliseconds, by which mutes, bans and invitations end. */
  readonly now?: () => number;
  readonly onReloaded: (areas: readonly AreaDef[]) => void;
}

export type PlayMessage = Exclude<GatewayMessage, { type: 'start' | 'stop' }>;

const ALIVE_EVERY = seconds(1);
const SAVE_CLOCK_EVERY = seconds(10);

/** Runs a world for a gateway: takes the link's messages and the clock's pulses, and answers once things are stored. */
export class Host {
  readonly world: World;
  readonly #outflow: Outflow;
  readonly #sessions: Sessions;
  readonly #doorway: Doorway;
  readonly #reloader: Reloader;
  readonly #workshop: Workshop;
  readonly #desk: AdminDesk;
  readonly #office: Office;
  readonly #jobs: JobQueue;
  readonly #lines: Lines;
  readonly #pulses: Pulses;
  readonly #meter: Meter | undefined;
  readonly #requestParts: RequestParts;

  constructor(setup: HostSetup) {
    const { areas, saved, settings, accounts, plugins = [], paths = [], copies, inspect } = setup;
    const audit: Audit = (...entry) => setup.auditLog.add(...entry);
    const rules = standardRules(
      [
        {
          name: 'host',
          listeners: [watchStaff(audit)],
          commands: [
            quitCommand((actor) => this.#lines.askFor(actor, (session) => this.#doorway.quit(session, actor))),
            registerCommand((actor, password) =>
              this.#lines.askFor(actor, (session) => this.#doorway.register(session, actor, password)),
            ),
            passwordCommand((actor) =>
              this.#lines.askFor(actor, (session) => this.#doorway.changePassword(session, actor)),
            ),
            auditCommand((actor, wanted) =>
              this.#lines.askFor(actor, (session) => this.#sessions.show(session, auditView(setup.auditLog, wanted))),
            ),
            restartCommand((actor) =>
              this.#lines.askFor(actor, ({ peer }) => this.#outflow.hold({ type: 'restart', askedBy: peer.session })),
            ),
            shutdownCommand((actor) => this.#lines.askFor(actor, () => this.#outflow.hold({ type: 'shutdown' }))),
          ],
        },
        building((actor, errand) =>
          this.#lines.askFor(actor, () =>
            errand((request) => build(this.#requestParts, editorOf(this.world, actor), request)),
          ),
        ),
        moderation(
          (actor, errand) => this.#lines.askFor(actor, (session) => this.#office.serve(session, actor, errand)),
          valueOf(moderatorRole, settings),
        ),
        ...plugins,
      ],
      new QuickJsSandbox(setup.patience ?? PLAYERS_WAITING),
    );
    const early: unknown[] = [];
    let onFault = (error: unknown): void => void early.push(error);
    const world = openWorld({ rules, areas, saved, settings, onFault: (error) => onFault(error) });
    const hold = (message: WorldMessage): void => this.#outflow.hold(message);
    this.world = world;
    this.#meter = setup.meter;
    this.#outflow = new Outflow({ ...setup, world });
    this.#sessions = new Sessions(world, hold);
    const office = new Office({ world, accounts, sessions: this.#sessions, audit, now: setup.now ?? Date.now });
    this.#office = office;
    this.#doorway = new Doorway({ world, accounts, sessions: this.#sessions, office, audit, hold });
    this.#reloader = new Reloader(world, setup.readAreas, {
      places: placesOf({ paths, copies }),
      historyFolder: setup.historyFolder,
      onApplied: () => setup.onReloaded([...world.atlas.areas.values()]),
    });
    this.#workshop = new Workshop({
      world,
      paths,
      copies,
      inspect,
      reloader: this.#reloader,
      audit,
    });
    this.#desk = new AdminDesk({
      world,
      accounts,
      log: setup.auditLog,
      bans: office.gate.bans,
      checkPassword: (name, password, address) => this.#doorway.checkPassword(name, password, address),
      build: (editor, request) => build(this.#requestParts, editor, request),
    });
    this.#requestParts = {
      world,
      doorway: this.#doorway,
      workshop: this.#workshop,
      desk: this.#desk,
      office,
      hold,
      deleteAccount: (name) => deleteAccount({ world, accounts, sessions: this.#sessions }, name, audit),
    };
    onFault = (error) => hold(faultLog(error));
    early.forEach(onFault);
    const onFinished = (): void => this.#flush();
    this.#jobs = new JobQueue({ world, work: setup.work, onFault, onFinished });
    this.#lines = new Lines({
      world,
      meter: setup.meter,
      sessions: this.#sessions,
      answerLogin: (session, text) => this.#doorway.answer(session, text),
      outflow: this.#outflow,
      onFault,
      onFinished,
    });
    this.#pulses = new Pulses({
      world,
      maySlice: setup.meter !== undefined,
      onSlice: () => {
        this.#sessions.refreshStirred();
        this.#flush();
      },
      onPulse: (timersMs) => this.#endPulse(timersMs),
    });
  }

  /** The world does not wait for it. */
  beginHistory(texts: readonly AreaText[]): void {
    this.#reloader.begin(texts).catch((error: unknown) => {
      const fields = { cause: String(error) };
      this.#outflow.hold({ type: 'log', level: 'warn', message: 'the history of areas cannot be kept', fields });
    });
  }

  receive(messages: readonly PlayMessage[]): void {
    for (const message of messages) this.#take(message);
    this.#flush();
  }

  pulse(): void {
    this.#pulses.next();
  }

  /** What follows the last of a pulse's timers, which took `timersMs` in all. */
  #endPulse(timersMs: number): void {
    const start = performance.now();
    setToday(this.world, localDate());
    this.#jobs.collect();
    this.#lines.runWaiting();
    this.#doorway.pulse();
    this.#office.pulse();
    if (this.world.now % ALIVE_EVERY === 0) this.#sayAlive();
    if (this.world.now % SAVE_CLOCK_EVERY === 0) this.#outflow.saveClock();
    this.#sessions.refresh();
    this.#flush();
    const took = timersMs + performance.now() - start;
    this.#desk.notePulse(took);
    this.#meter?.note('pulses', took);
  }

  /** Resolves when all that has happened is stored. */
  async save(): Promise<void> {
    await this.#workshop.settled();
    await this.#reloader.settled();
    this.#outflow.saveClock();
    return this.#outflow.drain();
  }

  /** Saves, and leaves unfinished lines to the next world. No pulse or message may follow. */
  async stop(): Promise<void> {
    this.#pulses.finish();
    await this.#lines.handBack();
    this.#sessions.deliver();
    return this.save();
  }

  forWatching(): WatchParts {
    return {
      world: this.world,
      reload: (area, objection) => this.#workshop.reloadSaved(area, objection),
      announce: (report) => this.#tellBuilders(report),
    };
  }

  #tellBuilders(report: Report): void {
    for (const player of this.world.entities.online) {
      const session = roleOf(this.world, player) === 'player' ? undefined : this.#sessions.of(player);
      // Not as a page, which could stop for a key in the middle of their typing.
      if (session) for (const line of report.lines) this.#sessions.say(session, line, 'staff');
    }
    this.#outflow.hold({
      type: 'log',
      level: report.ok ? 'info' : 'warn',
      message: report.lines.join('\n'),
      fields: {},
    });
    this.#flush();
  }

  #take(message: PlayMessage): void {
    if (message.type === 'request') return void this.#serve(message.id, message.request);
    if (message.type === 'open' || message.type === 'reattach') {
      const session = this.#sessions.open(message.peer);
      if (message.type === 'open') this.#doorway.greet(session, message);
      else this.#doorway.reattach(session, message.name);
      return this.#sessions.finish(session);
    }
    const session = this.#sessions.get(message.session);
    if (!session) return;
    if (message.type === 'line') this.#lines.run(session, message);
    else if (message.type === 'wants') this.#sessions.want(session, message.kinds);
    else this.#doorway.dropped(session);
  }

  async #serve(id: number, request: WorldRequest): Promise<void> {
    const report = await answerRequest(this.#requestParts, request).catch((error: unknown) => {
      this.#outflow.hold(faultLog(error));
      return { ok: false, lines: [APOLOGY] };
    });
    this.#outflow.hold({ type: 'report', id, report });
    this.#flush();
  }

  #sayAlive(): void {
    const queues = { lines: this.#lines.waiting, messages: this.#outflow.held, jobs: this.#jobs.length };
    this.#outflow.hold({ type: 'alive', ...(this.#meter && { measures: this.#meter.take(queues) }) });
  }

  #flush(): void {
    this.#sessions.deliver();
    this.#outflow.flush();
  }
}
