import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { limitsOf } from '../../server/cli/settings/gateway.ts';
import { Gateway } from '../../server/gateway/index.ts';
import { forkWorld } from '../../server/gateway/world-fork.ts';
import { temporaryFolder } from '../support/server.ts';
import { connectTelnet } from '../support/telnet-client.ts';

/** The real gateway in this process, with the fake world behind it. */
export async function startGateway({ limits = {}, hangSeconds = 60, dataFolder = temporaryFolder(), ...options } = {}) {
  const logged: string[] = [];
  const gateway = new Gateway(
    {
      host: 'localhost',
      telnetPort: 0,
      webPort: 0,
      origins: [],
      pageFolder: join(dataFolder, 'page'),
      limits: { ...limitsOf({}), ...limits },
      world: {
        fork: () => forkWorld(fileURLToPath(new URL('fake-world.mjs', import.meta.url))),
        hangSeconds,
        options: { paths: [], dataFolder, settings: {} },
      },
      ...options,
    },
    pino({ level: 'debug' }, { write: (line) => logged.push(line) }),
  );
  let finished = Promise.resolve();
  await new Promise((resolve, reject) => (finished = gateway.run(resolve)).catch(reject));
  onTestFinished(() => {
    gateway.stop();
    return finished;
  });
  const { telnetPort, webPort } = gateway.status();

  async function player(name: string) {
    const client = await connectTelnet(telnetPort);
    await client.ask(`login ${name}`);
    return client;
  }

  const health = async () => (await fetch(`http://127.0.0.1:${webPort}/healthz`)).status;
  return { gateway, finished, dataFolder, telnetPort, webPort, logged, player, health };
}

export const PATIENTLY = { timeout: 20_000 };
