import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { corpusPath, describeWithCorpus } from '../support/corpus.ts';
import { logIn, logInAdmin } from '../support/players.ts';
import { runCli, startServer } from '../support/server.ts';
import { connectTelnet } from '../support/telnet-client.ts';

describeWithCorpus('the stock ROM world', () => {
  const folder = corpusPath('areas', 'rom24');

  test('`check` counts all that it defines, and finds nothing without effect', async () => {
    const { code, stdout } = await runCli(['check', folder, '--json']);
    const { areas, noEffect } = JSON.parse(stdout);
    const totals = ['rooms', 'exits', 'mobiles', 'objects', 'shops'].map((key) =>
      areas.reduce((sum, area) => sum + area[key], 0),
    );
    expect([code, ...totals]).toEqual([0, 3126, 7320, 986, 1266, 62]);
    expect(noEffect).toEqual([]);
  });

  test('players walk it, open its doors, read its help and use its socials', async () => {
    const server = await startServer({ paths: [folder], args: ['--seed', '1'] });
    const visitor = await connectTelnet(server.telnetPort);
    const greeting = await visitor.until('name? ');
    expect(greeting).toMatch(/Diku/i);
    expect(greeting.match(/\?/g)).toHaveLength(1);
    visitor.close();

    const admin = await logInAdmin(server);
    expect(await admin.ask('stat')).toContain('midgaard:3001');
    await admin.ask('south');
    expect(await admin.ask('stat')).toContain('midgaard:3005');
    expect(await admin.ask('goto 3110')).toMatch(/Exits:.*\(west\)/);
    await admin.ask('load object 3120');
    await admin.ask('get key');
    expect(await admin.ask('open west')).toMatch(/locked/);
    await admin.ask('unlock west');
    await admin.ask('open west');
    expect(await admin.ask('look')).toMatch(/Exits:.*[^(]west/);
    expect(await admin.ask('help diku')).toContain('Hammer');

    await admin.ask('home');
    const ada = await logIn(server, 'guest Ada');
    expect(await ada.ask('gack root')).toContain('gack at Root');
    await admin.until('Ada gacks');

    await server.stop();
    const database = new Database(join(server.dataFolder, 'world.sqlite'));
    const stored = (kind) => database.prepare('SELECT count(*) FROM entities WHERE kind = ?').pluck().get(kind);
    expect(Math.abs(stored('mobile') / 2170 - 1)).toBeLessThan(0.03);
    expect(Math.abs(stored('object') / 2200 - 1)).toBeLessThan(0.03);
    database.close();
  });
});
