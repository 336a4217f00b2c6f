import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { valueOf, type SettingValues } from '../engine/settings.ts';
import { StartupError } from '../gateway/errors.ts';
import { Gateway, type GatewayOptions } from '../gateway/index.ts';
import { openLog, type Log } from '../gateway/log.ts';
import { codeOf } from '../protocol/errors.ts';
import { secureFolder } from '../store/folder.ts';
import { lockFolder } from '../store/lock.ts';
import { dataOption } from './control.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import {
  hangSetting,
  limitsOf,
  logLevelSetting,
  mapSetting,
  metricsTokenSetting,
  originsSetting,
  webProxiesSetting,
  webUrlSetting,
} from './settings/gateway.ts';
import { configOption, lenientOption, seedOption, setOption, wholeNumberUpTo } from './options.ts';
import { readSettingsOnThread } from './settings/apart.ts';
import { telnetSettingsOf } from './settings/telnet.ts';
import { welcomeText } from './terminal/welcome.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

type Fork = GatewayOptions['world']['fork'];

interface ServeOptions {
  readonly data: string;
  readonly host: string;
  readonly telnetPort: number;
  readonly webPort: number;
  readonly lenient?: boolean;
  readonly watch?: boolean;
  readonly record?: boolean;
  readonly seed?: number;
  readonly config?: string;
  readonly set?: readonly string[];
}

function parseHost(text: string): string {
  // Node would take an empty host to mean every address.
  if (text.trim() === '') throw new InvalidArgumentError('It takes an address, such as 0.0.0.0.');
  return text.trim().toLowerCase();
}

function claimDataFolder(folder: string, log: Log): { release(): void } {
  let lock: ReturnType<typeof lockFolder>;
  try {
    const warning = secureFolder(folder);
    if (warning) log.warn(warning);
    lock = lockFolder(folder, 'server');
  } catch (error) {
    throw new Failure(`Cannot use ${folder} as the data folder (${codeOf(error)}). Choose another with --data.`);
  }
  if (!lock) throw new Failure(`A server is already running on ${folder}. Stop it, or choose another with --data.`);
  return lock;
}

function gatewayOptions(
  paths: readonly string[],
  options: ServeOptions,
  settings: SettingValues,
  fork: Fork,
): GatewayOptions {
  const { host, telnetPort, webPort, data, seed, lenient, watch } = options;
  // The world has no use for the secret, and may record its settings.
  const { [metricsTokenSetting.key]: _token, ...worldSettings } = settings;
  return {
    host,
    telnetPort,
    webPort,
    telnet: telnetSettingsOf(settings),
    origins: valueOf(originsSetting, settings),
    webUrl: valueOf(webUrlSetting, settings),
    webProxies: valueOf(webProxiesSetting, settings),
    hidesMap: valueOf(mapSetting, settings) === 'hidden',
    metricsToken: valueOf(metricsTokenSetting, settings),
    pageFolder: fileURLToPath(new URL('../../clients/web', import.meta.url)),
    limits: limitsOf(settings),
    world: {
      fork,
      hangSeconds: valueOf(hangSetting, settings),
      options: {
        paths: paths.map((path) => resolve(path)),
        lenient,
        watch,
        dataFolder: resolve(data),
        seed,
        settings: worldSettings,
      },
    },
  };
}

async function serve(paths: readonly string[], options: ServeOptions, fork: Fork): Promise<void> {
  if (options.telnetPort !== 0 && options.telnetPort === options.webPort) {
    throw new Failure('--telnet-port and --web-port must be different.', WRONG_USAGE);
  }
  const set = [...(options.set ?? []), ...(options.record ? ['record.enabled=on'] : [])];
  const settings = await readSettingsOnThread({ ...options, set });
  const log = openLog(valueOf(logLevelSetting, settings));
  const gateway = new Gateway(gatewayOptions(paths, options, settings, fork), log);
  const lock = claimDataFolder(options.data, log);
  for (const signal of STOP_SIGNALS) process.on(signal, () => gateway.stop());
  try {
    await gateway.run((summary) => {
      const { telnetPort, webPort, tlsPort } = gateway.status();
      const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
      // Under `npm start` the command need not be on the path.
      const program = process.env['npm_lifecycle_event'] ? 'npx mudwright' : 'mudwright';
      const { host, data: dataFolder } = options;
      console.log(welcomeText({ summary, host, telnetPort, webPort, tlsPort, dataFolder, interfaces, program }));
    });
    log.info('The server has stopped.');
  } catch (error) {
    throw error instanceof StartupError ? new Failure(error.message) : error;
  } finally {
    lock.release();
  }
}

export function serveCommand(fork: Fork): Command {
  const port = wholeNumberUpTo(65_535);
  return new Command('serve')
    .description('run the server')
    .argument('[path...]', 'area files, or folders of them; without any, the bundled world')
    .addOption(dataOption())
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets others in', parseHost, 'localhost')
    .option('--telnet-port <port>', 'the port for telnet; 0 picks a free one', port, 4000)
    .option('--web-port <port>', 'the port for the browser client; 0 picks a free one', port, 4001)
    .option('--watch', 'reload an area whenever its file is saved')
    .option('--record', 'keep recording.mwr in the data folder, for "replay"; it holds all that players say')
    .addOption(lenientOption())
    .addOption(seedOption())
    .addOption(configOption())
    .addOption(setOption())
    .action((paths: string[], options: ServeOptions) => serve(paths, options, fork));
}
