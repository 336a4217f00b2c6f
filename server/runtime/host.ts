import {
  isBusy,
  openWorld,
  roleOf,
  seconds,
  setToday,
  type AreaDef,
  type Entity,
  type Feature,
  type SavedWorld,
  type SettingValues,
  type World,
} from '../engine/index.ts';
import { chartWorld } from '../features/map/index.ts';
import { ProgramFault } from '../features/programs/index.ts';
import { ScriptFault } from '../features/scripts/index.ts';
import { Typist } from '../features/shorthand/index.ts';
import { CONSOLE, type BuildRequest, type Editor } from '../protocol/building.ts';
import type { Report, WorldRequest } from '../protocol/control.ts';
import type { GatewayMessage, WorldMessage } from '../protocol/link.ts';
import { AdminDesk } from './admin-desk.ts';
import { auditCommand, auditView, type AuditLog } from './audit.ts';
import { building } from './building/index.ts';
import { localDate } from './clock.ts';
import { quitCommand, registerCommand, shutdownCommand } from './host-commands.ts';
import { JobQueue } from './jobs/job-queue.ts';
import type { Work } from './jobs/worker.ts';
import { Doorway } from './logins/doorway.ts';
import { Outflow, type OutflowParts } from './outflow.ts';
import { Reloader, type AreaReader } from './reloader.ts';
import { standardRules } from './rules.ts';
import { PLAYERS_WAITING, QuickJsSandbox } from './sandbox/index.ts';
import { Sessions, type Session } from './sessions.ts';
import type { WatchParts } from './watch/index.ts';
import { asksForChange, editorOf, Workshop, type Inspector } from './workshop/index.ts';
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
  readonly auditLog: AuditLog;
  readonly onReloaded: (areas: readonly AreaDef[]) => void;
}

type Line = Extract<GatewayMessage, { type: 'line' }>;
export type PlayMessage = Exclude<GatewayMessage, { type: 'start' | 'stop' }>;

/** A session's typing, and how many commands after a line's first it has run in that pulse. */
interface Typing {
  readonly typist: Typist;
  pulse: number;
  chained: number;
}

/** A short chain answers at once, and a long one is spread out so that it holds nobody else up. */
const CHAINED_PER_PULSE = 4;
const ALIVE_EVERY = seconds(1);
const SAVE_CLOCK_EVERY = seconds(10);
const APOLOGY = 'Sorry, that went wrong on our side. The fault has been logged.';

/** Runs a world for a gateway: takes the link's messages and the clock's pulses, and answers once things are stored. */
export class Host {
  readonly world: World;
  readonly #outflow: Outflow;
  readonly #sessions: Sessions;
  readonly #doorway: Doorway;
  readonly #reloader: Reloader;
  readonly #workshop: Workshop;
  readonly #desk: AdminDesk;
  readonly #jobs: JobQueue;
  readonly #typing = new WeakMap<Session, Typing>();
  /** Lines that wait for a busy character, or have more commands to run. */
  readonly #waiting = new Map<Session, Line>();
  /** What the command that is running has asked of the host. It is done only once the command has succeeded. */
  #errand: (() => Promise<void> | void) | undefined;

  constructor(setup: HostSetup) {
    const { areas, saved, settings, accounts, plugins = [], paths = [], copies, inspect } = setup;
    const rules = standardRules(
      [
        {
          name: 'host',
          commands: [
            quitCommand((actor) => this.#askFor(actor, (session) => this.#doorway.quit(session, actor))),
            registerCommand((actor, password) =>
              this.#askFor(actor, (session) => this.#doorway.register(session, actor, password)),
            ),
            auditCommand((actor) =>
              this.#askFor(actor, (session) => this.#sessions.show(session, auditView(setup.auditLog))),
            ),
            shutdownCommand((actor) => this.#askFor(actor, () => this.#outflow.hold({ type: 'shutdown' }))),
          ],
        },
        building((actor, errand) =>
          this.#askFor(actor, () => errand((request) => this.#build(editorOf(this.world, actor), request))),
        ),
        ...plugins,
      ],
      new QuickJsSandbox(PLAYERS_WAITING),
    );
    const early: unknown[] = [];
    let onFault = (error: unknown): void => void early.push(error);
    const world = openWorld({ rules, areas, saved, settings, onFault: (error) => onFault(error) });
    const hold = (message: WorldMessage): void => this.#outflow.hold(message);
    this.world = world;
    this.#outflow = new Outflow({ ...setup, world });
    this.#sessions = new Sessions(world, hold);
    this.#doorway = new Doorway({ world, accounts, sessions: this.#sessions, hold });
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
      audit: (...entry) => setup.auditLog.add(...entry),
    });
    this.#desk = new AdminDesk({
      world,
      accounts,
      log: setup.auditLog,
      checkPassword: (name, password, address) => this.#doorway.checkPassword(name, password, address),
      build: (editor, request) => this.#build(editor, request),
    });
    onFault = (error) => this.#logFault(error);
    early.forEach(onFault);
    this.#jobs = new JobQueue({ world, work: setup.work, onFault, onFinished: () => this.#flush() });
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
    const start = performance.now();
    this.world.pulse();
    setToday(this.world, localDate());
    this.#jobs.collect();
    for (const [session, line] of this.#waiting) this.#runLine(session, line);
    if (this.world.now % ALIVE_EVERY === 0) this.#outflow.hold({ type: 'alive' });
    if (this.world.now % SAVE_CLOCK_EVERY === 0) this.#outflow.saveClock();
    this.#sessions.refresh();
    this.#flush();
    this.#desk.notePulse(performance.now() - start);
  }

  /** Resolves when all that has happened is stored. */
  async save(): Promise<void> {
    await this.#workshop.settled();
    await this.#reloader.settled();
    this.#outflow.saveClock();
    return this.#outflow.drain();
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
      if (message.type === 'open') this.#doorway.greet(session, message.token);
      else this.#doorway.reattach(session, message.name);
      return this.#sessions.finish(session);
    }
    const session = this.#sessions.get(message.session);
    if (!session) return;
    if (message.type === 'line') this.#runLine(session, message);
    else if (message.type === 'wants') this.#sessions.want(session, message.kinds);
    else this.#doorway.dropped(session);
  }

  #runLine(session: Session, line: Line): void {
    const { player } = session;
    if (!this.#sessions.isOpen(session)) return void this.#waiting.delete(session);
    if (!player) return void this.#finishAfter(session, line, () => this.#doorway.answer(session, line.text));

    const typing = this.#typingOf(session, player);
    const { typist } = typing;
    do {
      const mustWait = isBusy(this.world, player) || (typist.hasMore && typing.chained++ >= CHAINED_PER_PULSE);
      if (mustWait) return void this.#waiting.set(session, line);
      const unsaved = this.world.unsaved;
      if (typist.hasMore) typist.next();
      else typist.begin(line.text);
      if (this.world.unsaved > unsaved) this.#outflow.receipt(line.number);
    } while (typist.hasMore && !this.#errand);

    this.#waiting.delete(session);
    const errand = this.#errand;
    this.#errand = undefined;
    if (errand) void this.#finishAfter(session, line, errand);
    else this.#sessions.finish(session);
  }

  #typingOf(session: Session, player: Entity): Typing {
    const pulse = this.world.now;
    const typing = this.#typing.get(session) ?? { typist: new Typist(this.world, player), pulse, chained: 0 };
    if (typing.pulse !== pulse) Object.assign(typing, { pulse, chained: 0 });
    this.#typing.set(session, typing);
    return typing;
  }

  /** A creature has no session, so these commands do nothing for it. */
  #askFor(actor: Entity, errand: (session: Session) => Promise<void> | void): void {
    const session = this.#sessions.of(actor);
    if (session) this.#errand = () => errand(session);
  }

  async #finishAfter(session: Session, line: Line, work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
      if (session.player) this.#outflow.receipt(line.number);
    } catch (error) {
      this.#logFault(error);
      this.#sessions.say(session, APOLOGY, 'refusal');
    }
    if (this.#typing.get(session)?.typist.hasMore) this.#waiting.set(session, line);
    else this.#sessions.finish(session);
    this.#flush();
  }

  async #serve(id: number, request: WorldRequest): Promise<void> {
    const report = await this.#answer(request).catch((error: unknown) => {
      this.#logFault(error);
      return { ok: false, lines: [APOLOGY] };
    });
    this.#outflow.hold({ type: 'report', id, report });
    this.#flush();
  }

  async #answer(request: WorldRequest): Promise<Report> {
    if (request.kind === 'build') return this.#build(request.editor, request.request);
    if (request.kind === 'admin') return { ok: true, lines: [], admin: await this.#desk.answer(request.request) };
    if (request.kind === 'chart') return { ok: true, lines: [], chart: chartWorld(this.world.atlas) };
    if (request.kind === 'reload') return this.#build(CONSOLE, { action: 'reload', area: request.area });
    return this.#doorway.changeAccount(request.change);
  }

  async #build(editor: Editor, request: BuildRequest): Promise<Report> {
    if (request.action === 'new') this.#doorway.embodyBuilder(editor.name);
    if (request.action === 'grant' && editor.role === 'admin') this.#doorway.embodyBuilder(request.builder);
    const report = await this.#workshop.handle(editor, request);
    if (!asksForChange(request)) return report;
    const done = request.action === 'reload' ? 'reloaded' : `${request.action} done`;
    const message = report.ok ? done : `${request.action} refused`;
    this.#outflow.hold({
      type: 'log',
      level: report.ok ? 'info' : 'warn',
      message,
      fields: { summary: report.lines.join(' ') },
    });
    return report;
  }

  #flush(): void {
    this.#sessions.deliver();
    this.#outflow.flush();
  }

  #logFault(error: unknown): void {
    if (error instanceof ScriptFault || error instanceof ProgramFault) {
      const fields = { problem: error.message };
      return this.#outflow.hold({ type: 'log', level: 'warn', message: 'a script failed and was undone', fields });
    }
    const stack = error instanceof Error ? error.stack : String(error);
    this.#outflow.hold({ type: 'log', level: 'error', message: 'a rule failed and was undone', fields: { stack } });
  }
}
