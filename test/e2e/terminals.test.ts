import { once } from 'node:events';
import net from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { atGreeting, logIn, PASSWORD } from '../support/players.ts';
import { runTelnet, describeWithTelnet } from '../support/real-telnet.ts';
import { describeWithTintin, runTintin } from '../support/real-tintin.ts';
import { startServer } from '../support/server.ts';

const PATIENTLY = { timeout: 20_000, interval: 20 };
const MARK = '\xff\xf9';
const [HIDE, SHOW] = ['\xff\xfb\x01', '\xff\xfc\x01'];
const BOX_LINE = /[\u2500-\u259f]/;

/** A relay that keeps what the server sends. */
async function tapped(port) {
  const tap = { port: 0, received: '' };
  const relay = net.createServer((client) => {
    const server = net.connect(port, '127.0.0.1').on('data', (chunk) => (tap.received += chunk.toString('latin1')));
    pipeline(client, server, client, () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  tap.port = relay.address().port;
  return tap;
}

describeWithTelnet('real telnet', () => {
  describeWithTintin('and real TinTin++', () => {
    test('play together: compressed, in UTF-8, and with a screen reader', async () => {
      const { telnetPort } = await startServer({ args: ['--set', 'telnet.compression=on'] });
      const ada = runTelnet(telnetPort);
      await ada.until('name? ');
      ada.send(`create Ada ${PASSWORD}`);
      await ada.until('Exits:');
      const script = (name) => [
        '#event {IAC EOR} {#line log {events.log} {marked}}',
        `#action {What is your name?} {#send {guest ${name}}}`,
        '#action {^Exits:} {#send {look board};#send {say déjà vu 日本}}',
        '#action {^You say} {#send quit}',
      ];
      const tap = await tapped(telnetPort);
      const seen = await runTintin(tap.port, script('Bob'));
      await ada.until(/Bob says.*déjà vu 日本/);
      expect(seen.events).toContain('marked');
      expect(tap.received).toContain('\xff\xfa\x56\xff\xf0');
      expect(tap.received).not.toContain('Exits:');
      expect(seen.screen).toContain('déjà vu 日本');
      expect(seen.screen).toMatch(BOX_LINE);
      expect(seen.screen).toMatch(/\x1b\[[\d;]*[1-9][\d;]*m/);

      const heard = await runTintin(telnetPort, script('Cyd'), ['-s']);
      expect(heard.screen).toContain('déjà vu 日本');
      expect(heard.screen).not.toMatch(BOX_LINE);
      expect(heard.screen).not.toMatch(/\x1b\[[\d;]*[1-9][\d;]*m/);
    });
  });
});

/** Resets the link after the last of the lines: at once, or when it has been answered. */
async function resetAfter(port, lines, when) {
  const socket = net.connect(port, '127.0.0.1').on('error', () => {});
  let received = '';
  socket.on('data', (chunk) => (received += chunk.toString('latin1')));
  await once(socket, 'connect');
  const marks = async (count) => {
    while (received.split(MARK).length <= count) await once(socket, 'data');
  };
  for (const [index, line] of lines.entries()) {
    await marks(index + 1);
    await new Promise((resolve) => socket.write(`${line}\r\n`, resolve));
  }
  if (when === 'answered') await marks(lines.length + 1);
  socket.resetAndDestroy();
}

test('faults that other servers have shipped', async () => {
  const server = await startServer();
  const { worldPid } = await server.status();
  const ada = await atGreeting(server);
  const wire = () => ada.raw.toString('latin1');

  // Every prompt has its mark, and typing is hidden for passwords and for nothing else.
  const dialogue = ['', '?', 'ada', 'yes', 'short', PASSWORD, PASSWORD, '', 'nonsense', 'x'.repeat(3000), 'help'];
  const hidden = [];
  for (const line of dialogue) {
    await ada.ask(line);
    expect(wire(), line).toMatch(/[^\n]\xff\xf9$/);
    hidden.push(wire().lastIndexOf(HIDE) > wire().lastIndexOf(SHOW));
  }
  expect(hidden).toEqual(dialogue.map((_, index) => index >= 3 && index <= 5));
  expect(wire()).not.toContain(PASSWORD);

  // A reset at any step of a login leaves no ghost, and harms nobody.
  const steps = [[], ['bob'], ['bob', 'yes'], ['bob', 'yes', PASSWORD], ['bob', 'yes', PASSWORD, PASSWORD]];
  for (const lines of [...steps, ['bob'], [`connect bob ${PASSWORD}`], ['guest']]) {
    const isLastOfCreation = lines.length === 4;
    if (!isLastOfCreation) await resetAfter(server.telnetPort, lines, 'answered');
    await resetAfter(server.telnetPort, lines, 'at once');
    if (isLastOfCreation) await resetAfter(server.telnetPort, ['bob', PASSWORD], 'answered');
  }
  await vi.waitFor(async () => expect(await server.status()).toMatchObject({ connections: 1, worldPid }), PATIENTLY);

  // What one player types reaches another as one line of text.
  const eve = await logIn(server, 'guest Eve');
  await ada.ask('config colour off');
  await ada.ask('config width 250');
  const markup = '{R}red{x &r <b>b</b> $n %s {actor} \\n';
  for (const verb of ['say', 'emote', 'tell ada']) {
    eve.send(`${verb} begins`);
    await ada.until(/begins.*\n.*> $/);
    const before = ada.raw.length;
    eve.write(`${verb} a\x1b[2J\x1b]0;title\x07\u009b31m\u2028\u0085\x0b\x0c\u202eb ${markup} `);
    eve.write([255, 255, 251, 1]);
    eve.send(' end');
    await ada.until(/ end.*\n.*> $/);
    const shown = ada.raw.subarray(before, -MARK.length);
    expect(shown.includes(255), verb).toBe(false);
    expect(String(shown), verb).toContain(`ab ${markup}`);
    expect(String(shown), verb).toMatch(/^\r\n\P{Control}+\r\n\P{Control}+$/u);
  }

  // Settings outlive a restart of the world, and of the whole server.
  for (const choice of ['charset latin-1', 'width 30', 'paging 5']) await ada.ask(`config ${choice}`);
  async function expectSettingsKept(client) {
    const before = client.raw.length;
    client.write([...Buffer.from(`say caf\xe9 ${'word '.repeat(8)}end\r\n`, 'latin1')]);
    await client.until(/end[^]*> $/);
    const shown = client.raw.subarray(before).toString('latin1');
    expect(shown).toMatch(/caf\xe9 [word ]+\r\n/);
    expect(shown).not.toContain('\x1b');
    expect(await client.ask('help')).toContain('more lines');
    await client.ask('q');
  }
  await expectSettingsKept(ada);
  process.kill(worldPid, 'SIGKILL');
  await vi.waitFor(async () => expect([null, worldPid]).not.toContain((await server.status()).worldPid), PATIENTLY);
  ada.send('say back');
  await ada.until(/back[^]*> $/);
  await expectSettingsKept(ada);
  await server.kill();
  const again = await startServer({ dataFolder: server.dataFolder });
  await expectSettingsKept(await logIn(again, `connect ada ${PASSWORD}`));
});
