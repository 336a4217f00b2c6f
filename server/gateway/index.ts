import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { ServerStatus } from '../protocol/control.ts';
import type { WorldSummary } from '../protocol/link.ts';
import { openControl } from './control/server.ts';
import type { ControlAnswer, ControlRequest } from './control/wire.ts';
import { StartupError } from './errors.ts';
import { Gmcp } from './gmcp/index.ts';
import { MAP_PATH, siteAt } from './gmcp/map.ts';
import { FELL_BEHIND, LimitLog } from './limit-log.ts';
import type { Limits } from './limits.ts';
import { listen, type Listener } from './listen.ts';
import type { Log } from './log.ts';
import { Metrics } from './metrics/index.ts';
import { Switchboard } from './sessions/switchboard.ts';
import { SlowLane } from './slow-lane.ts';
import { Supervisor, type SupervisorOptions } from './supervisor.ts';
import { Certificate } from './telnet/certificate.ts';
import { openTelnet } from './telnet/index.ts';
import type { ServerFacts } from './telnet/mssp.ts';
import { telnetServers, type TelnetSettings } from './telnet/servers.ts';
import type { TelnetSetup } from './telnet/setup.ts';
import { webServers } from './web/index.ts';

export interface GatewayOptions {
  /** `localhost` stands for loopback over both IPv4 and IPv6. */
  readonly host: string;
  readonly telnetPort: number;
  readonly webPort: number;
  readonly telnet?: TelnetSettings;
  readonly origins: readonly string[];
  /** Where players reach the web port, if not at this machine's own address. No slash at the end. */
  readonly webUrl?: string;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  readonly webProxies?: readonly string[];
  /** Keeps the world's map from clients. */
  readonly hidesMap?: boolean;
  /** What /metrics asks for. Without one, it is served to this computer alone. */
  readonly metricsToken?: string;
  readonly pageFolder: string;
  readonly limits: Limits;
  readonly world: SupervisorOptions;
}

/** Holds the sockets, and keeps a world running behind them. */
export class Gateway {
  readonly #options: GatewayOptions;
  readonly #log: Log;
  readonly #supervisor: Supervisor;
  readonly #switchboard: Switchboard;
  readonly #metrics = new Metrics();
  readonly #limitLog: LimitLog;
  readonly #slowLane = new SlowLane();
  readonly #stopRequest = new AbortController();
  #telnet: Listener | undefined;
  #tls: Listener | undefined;
  #summary: WorldSummary | undefined;
  #web: Listener | undefined;
  #control: { close(): void } | undefined;

  constructor(options: GatewayOptions, uncountedLog: Log) {
    this.#options = options;
    const log = (this.#log = this.#metrics.counting(uncountedLog));
    this.#limitLog = new LimitLog(log);
    const supervisor = (this.#supervisor = new Supervisor(options.world, log));
    const switchboard = (this.#switchboard = new Switchboard(options.limits, supervisor, log));
    this.#metrics.follow(supervisor);
    supervisor
      .on('ready', (_summary, receipts) => switchboard.worldReady(receipts))
      .on('ready', (summary) => (this.#summary = summary))
      .on('message', (message) => switchboard.deliver(message))
      .on('batchEnded', () => switchboard.flush())
      .on('lost', () => switchboard.worldLost())
      .on('restartAsked', (by) => void supervisor.restart().then(({ lines }) => switchboard.tell(by, lines)))
      .on('shutdown', () => this.stop());
  }

  /** Serves until stopped, and leaves nothing open. Throws a `StartupError` if it cannot begin. */
  async run(started: (summary: WorldSummary) => void): Promise<void> {
    try {
      await this.#listen();
      await this.#serve(started);
    } finally {
      await this.#close();
    }
  }

  stop(): void {
    this.#stopRequest.abort();
  }

  status(): ServerStatus {
    return {
      gatewayPid: process.pid,
      worldPid: this.#supervisor.pid ?? null,
      players: this.#switchboard.players,
      connections: this.#switchboard.connections,
      telnetPort: this.#telnet?.port ?? this.#options.telnetPort,
      webPort: this.#web?.port ?? this.#options.webPort,
      ...(this.#tls && { tlsPort: this.#tls.port }),
      uptimeSeconds: Math.floor(process.uptime()),
    };
  }

  async #listen(): Promise<void> {
    const { host, webPort, world } = this.#options;
    const web = webServers({
      ...this.#options,
      log: this.#log,
      switchboard: this.#switchboard,
      isHealthy: () => this.#supervisor.isHealthy,
      scrape: () => this.#metrics.scrape(this.#supervisor, this.#switchboard),
      chart: async () => (await this.#supervisor.request({ kind: 'chart' })).chart,
      askAdmin: (request) => this.#supervisor.request({ kind: 'admin', request }),
      admitTerminal: (stream, address, localAddress) => this.#admitTerminal(stream, address, localAddress),
    });
    await this.#listenForTelnet();
    this.#web = await listen(web, { host, port: webPort, option: '--web-port' }, this.#log);
    this.#control = await openControl(world.options.dataFolder, (request) => this.#respond(request));
  }

  async #listenForTelnet(): Promise<void> {
    const { host, telnetPort, limits, telnet: { proxies, tls } = {} } = this.#options;
    const log = this.#log;
    const admit = (stream: Socket, address: string): void => this.#admitTerminal(stream, address, stream.localAddress);
    const plain = telnetServers({ proxies, log, admit });
    this.#telnet = await listen(plain, { host, port: telnetPort, option: '--telnet-port' }, log);
    if (!tls) return;
    const certificate = new Certificate(tls, log, limits.handshakeSeconds);
    const secure = telnetServers({ proxies, log, admit, certificate });
    this.#tls = await listen(secure, { host, port: tls.port, option: 'the setting tls.port' }, log);
  }

  #admitTerminal(stream: Duplex, address: string, localAddress: string | undefined): void {
    const { limits, telnet } = this.#options;
    const setup: TelnetSetup = {
      address,
      slowLane: this.#slowLane,
      compression: telnet?.compression,
      facts: () => this.#facts(),
      gmcp: (carrier, listener) => new Gmcp(carrier, listener, this.#mapUrl(localAddress)),
    };
    stream.on(FELL_BEHIND, () => this.#limitLog.fellBehind(address));
    this.#switchboard.accept((listener) => openTelnet(stream, limits, listener, setup))?.begin();
  }

  #mapUrl(localAddress: string | undefined): string | undefined {
    const { webUrl, hidesMap } = this.#options;
    const site = webUrl ?? (localAddress && this.#web && siteAt(localAddress, this.#web.port));
    return site && !hidesMap ? site + MAP_PATH : undefined;
  }

  #facts(): ServerFacts {
    const { players, telnetPort, tlsPort } = this.status();
    return {
      NAME: 'Mudwright',
      PLAYERS: players,
      UPTIME: Math.floor(performance.timeOrigin / 1000),
      PORT: telnetPort,
      SSL: tlsPort,
      AREAS: this.#summary?.areas,
      ROOMS: this.#summary?.rooms,
      ...this.#options.telnet?.listing,
    };
  }

  #serve(started: (summary: WorldSummary) => void): Promise<void> {
    const { signal } = this.#stopRequest;
    return new Promise((resolve, reject) => {
      if (signal.aborted) return resolve();
      signal.addEventListener('abort', () => resolve());
      const giveUp = (lines: readonly string[]): void => reject(new StartupError(lines.join('\n')));
      this.#supervisor.once('failedToStart', giveUp).once('ready', (summary) => {
        this.#supervisor.off('failedToStart', giveUp);
        this.#reportRestarts();
        started(summary);
      });
      this.#supervisor.start();
    });
  }

  #reportRestarts(): void {
    let lastReason = '';
    this.#supervisor
      .on('ready', () => {
        lastReason = '';
        this.#log.info({ worldPid: this.#supervisor.pid }, 'The world is running again.');
      })
      .on('failedToStart', (lines) => {
        const reason = lines.join('\n');
        if (reason !== lastReason)
          this.#log.error({ reason }, 'The world cannot start. It will be tried until it does.');
        lastReason = reason;
        this.#switchboard.worldIsDown();
      })
      .on('cannotSave', () => this.#switchboard.worldIsDown('cannotSave'))
      .on('overdue', () => this.#switchboard.worldIsDown());
  }

  async #respond(request: ControlRequest): Promise<ControlAnswer> {
    switch (request.kind) {
      case 'status':
        return { ok: true, lines: [], status: this.status() };
      case 'stop':
        this.stop();
        return { ok: true, lines: ['The server has stopped.'] };
      case 'restartWorld':
        return this.#supervisor.restart();
      default:
        return this.#supervisor.request(request);
    }
  }

  async #close(): Promise<void> {
    // The world goes first, so that its last replies still reach their players.
    await this.#supervisor.stop();
    this.#switchboard.closeAll();
    await Promise.all([this.#telnet?.close(), this.#tls?.close(), this.#web?.close()]);
    this.#control?.close();
  }
}
