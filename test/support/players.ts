import { expect, onTestFinished } from 'vitest';
import { runCli } from './server.ts';
import { connectTelnet } from './telnet-client.ts';

export const PASSWORD = 'correct horse';

export async function atGreeting(server) {
  const client = await connectTelnet(server.telnetPort);
  onTestFinished(() => client.close());
  await client.until(/name\? $/);
  return client;
}

/** Sends a one-line login, and waits for the room. */
export async function logIn(server, line) {
  const client = await atGreeting(server);
  client.send(line);
  return Object.assign(client, { arrival: await client.until(/Exits:[^]*> $/) });
}

export async function logInAdmin(server, name = 'Root') {
  const made = await runCli(['account', 'create', name, '--role', 'admin', '--data', server.dataFolder], {
    input: `${PASSWORD}\n`,
  });
  expect(made).toMatchObject({ code: 0 });
  return logIn(server, `connect ${name} ${PASSWORD}`);
}
