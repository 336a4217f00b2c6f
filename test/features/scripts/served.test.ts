import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logInAdmin } from '../../support/players.ts';
import { HALL } from '../../support/scene.ts';
import { startServer, temporaryFolder } from '../../support/server.ts';
import { areaWith } from './stage.ts';

test('a reload brings the first scripts to a running server, which outlives a bad one and logs it', async () => {
  const file = join(temporaryFolder(), 'test.yaml');
  writeFileSync(file, HALL);
  const server = await startServer({ paths: [file] });
  const admin = await logInAdmin(server);
  const { worldPid } = await server.status();
  writeFileSync(file, areaWith({ slow: 'Array(2 ** 32 - 1).indexOf(1);', good: "tell('Still here.');" }));
  admin.send('reload');
  await admin.until('Reloaded 1 area.');

  admin.send('slow');
  await admin.until(/Sorry[^]*test.yaml:3:[^]*too\s+long/);
  await expect.poll(server.output).toMatch(/test.yaml:3.*a script failed and was undone/);
  // On a crowded machine the backstop may stop a sound script too.
  await expect.poll(() => admin.ask('good'), { interval: 500, timeout: 10_000 }).toContain('Still here.');
  expect(await server.status()).toMatchObject({ worldPid });
});
