import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { SharedView } from '../../server/gateway/connection.ts';
import { Gmcp } from '../../server/gateway/gmcp/index.ts';
import { mmpMap, siteAt } from '../../server/gateway/gmcp/map.ts';
import { connectBot } from '../support/bot.ts';
import { DO_GMCP, gmcpBytes, gmcpIn } from '../support/gmcp.ts';
import { connectTelnet } from '../support/telnet-client.ts';
import { PATIENTLY, startGateway } from './fake-gateway.ts';

const GREETING = { text: 'What is your name? ' };
const CREDENTIALS = 'Char.Login.Credentials {"account":"Ada","password":"correct horse"}';
const ROOM = { num: 7, name: 'Quay', environment: 'city', x: 1, y: -2, z: 0, exits: { northeast: 8, down: 9 } };
const VITALS = { kind: 'vitals', gauges: [{ key: 'hp', label: 'Health', value: 0, max: 20 }] };

function client() {
  const sent: string[] = [];
  const listener = { line: vi.fn(), wants: vi.fn(), openPrompt: vi.fn(() => GREETING) };
  const gmcp = new Gmcp({ send: (message) => sent.push(message) }, listener, undefined);
  return { gmcp, listener, take: () => sent.splice(0) };
}

const speech = (text) =>
  new SharedView({ kind: 'sentence', topic: 'speech', text, chat: { channel: 'say', talker: 'Bo' } });

test('panels become the usual messages, and only Room.Info is repeated unchanged', () => {
  const { gmcp, take } = client();
  const thing = (ref, name, more = {}) => ({ ref, name, offers: [], ...more });
  const panels = [
    VITALS,
    { kind: 'status', name: 'Ada', facts: [{ key: 'level', value: 3 }], enemy: { name: 'a rat', percent: 40 } },
    { kind: 'items', carried: [thing('#1', 'a bun', { count: 2 })], worn: [thing('#2', 'a hat', { slot: 'head' })] },
    { kind: 'here', objects: [], characters: [thing('#3', 'a rat'), thing('#4', 'Bo', { player: true })] },
    { kind: 'location', area: 'Salt, Sea', room: ROOM },
  ];
  const roomInfo =
    'Room.Info {"num":7,"name":"Quay","area":"Salt, Sea","environment":"city","exits":{"ne":8,"d":9},"coords":"Salt Sea,1,-2,0","details":[]}';
  const inventory =
    'Char.Items.List {"location":"inv","items":[{"id":"#1","name":"a bun","count":2},{"id":"#2","name":"a hat","attrib":"w","slot":"head"}]}';
  for (const panel of panels) gmcp.panel(panel);
  expect(take()).toEqual([
    'Char.Vitals {"hp":0,"maxhp":20}',
    'Char.Status {"name":"Ada","level":3,"enemy":"a rat","enemypct":40}',
    inventory,
    'Char.Items.List {"location":"room","items":[{"id":"#3","name":"a rat","attrib":"m"}]}',
    roomInfo,
  ]);
  for (const panel of panels) gmcp.panel(panel);
  gmcp.receive('char.items.INV ""');
  expect(take()).toEqual([roomInfo, inventory]);
});

test('a client gets the modules that it lists, and the world makes no other panels', () => {
  const { gmcp, listener, take } = client();
  gmcp.receive('Core.Supports.Set [\n"Room 1", 5, "IRE.Rift 1"\n]');
  expect(listener.wants).toHaveBeenLastCalledWith(['location']);
  gmcp.panel(VITALS);
  gmcp.show(speech('Unheard'));
  expect(take()).toEqual([]);
  gmcp.receive('core.supports.add ["Char 1", "comm.channel 1"]');
  gmcp.receive('Core.Supports.Remove ["Char.Items", "Room"]');
  expect(listener.wants).toHaveBeenLastCalledWith(['vitals', 'status']);
  gmcp.show(speech('Bo says, "café\x1b[2J\x07"'));
  expect(take()).toEqual(['Comm.Channel.Text {"channel":"say","talker":"Bo","text":"Bo says, \\"café\\""}']);
  gmcp.switchedOff();
  expect(listener.wants).toHaveBeenLastCalledWith([]);
});

test('credentials wait for the greeting, and are never typed anywhere else', () => {
  const early = client();
  early.listener.openPrompt.mockReturnValueOnce(undefined);
  early.gmcp.receive(CREDENTIALS);
  expect(early.listener.line).not.toHaveBeenCalled();
  early.gmcp.prompt();
  expect(early.listener.line.mock.calls).toEqual([['connect Ada correct horse']]);

  const mistimings = [
    ({ gmcp }) => gmcp.loggedIn(),
    ({ listener }) => listener.openPrompt.mockReturnValue({ text: 'Choose a password: ', secret: true }),
    ({ listener }) => listener.openPrompt.mockReturnValue({ text: 'Create Name? (yes or no) ' }),
    ({ listener }) => listener.openPrompt.mockReturnValueOnce(undefined),
  ];
  for (const mistime of mistimings) {
    const late = client();
    mistime(late);
    late.gmcp.receive(CREDENTIALS);
    late.gmcp.loggedIn();
    late.gmcp.prompt();
    expect(late.listener.line).not.toHaveBeenCalled();
    expect(late.take()).toEqual([expect.stringContaining('"success":false')]);
  }
});

test('credentials that are empty, or would make a different line, type nothing', () => {
  const { gmcp, listener, take } = client();
  gmcp.receive('Char.Login.Credentials {}');
  expect(take()).toEqual([]);
  for (const [account, password] of [
    ['Ada x', 'y'],
    ['Ada', 'x\nsay y'],
    ['', 'Ada y'],
    ['Ada', ' '],
  ]) {
    gmcp.receive(`Char.Login.Credentials ${JSON.stringify({ account, password })}`);
    expect(take()).toEqual([expect.stringContaining('"success":false')]);
  }
  expect(listener.line).not.toHaveBeenCalled();
});

test('no body upsets a message that we know', () => {
  const names = fc.constantFrom('Core.Supports.Set', 'Core.Supports.Remove', 'Char.Login.Credentials', 'Core.Hello');
  const property = fc.property(names, fc.oneof(fc.json(), fc.string({ unit: 'binary' })), (name, body) => {
    const { gmcp, listener, take } = client();
    gmcp.receive(`${name} ${body}`);
    gmcp.receive('Core.Ping');
    expect(take()).toEqual(['Core.Ping']);
    expect(listener.line).not.toHaveBeenCalled();
  });
  fc.assert(property, { seed: 1 });
});

test('the map escapes names, and has no exit to a room that it lacks', () => {
  const map = mmpMap([{ name: 'A & B', rooms: [{ ...ROOM, name: '<"Q">\0', exits: { up: 7, down: 9 } }] }]);
  expect(map).toContain('<area id="1" name="A &#38; B"/>');
  expect(map).toContain(
    '<room id="7" area="1" title="&#60;&#34;Q&#34;&#62; " environment="20"><coord x="1" y="-2" z="0"/><exit direction="up" target="7"/></room>',
  );
  expect(map).toContain('<environment id="20" name="city" color="7"/>');
  expect([siteAt('::1', 80), siteAt('::ffff:127.0.0.1', 80)]).toEqual(['http://[::1]:80', 'http://127.0.0.1:80']);
});

test('broken GMCP is ignored, cut anywhere, and the player plays on', async () => {
  const { telnetPort, logged } = await startGateway({ webUrl: 'https://mud.example.org/play' });
  const ada = await connectTelnet(telnetPort);
  ada.write(gmcpBytes('Core.Ping'));
  await ada.ask('before agreeing');
  expect(ada.raw.includes(Buffer.of(255, 250, 201))).toBe(false);
  const broken = [
    '',
    ' ',
    'nodot',
    '{"a":1}',
    'Core.Hello {"client":',
    'Core.Supports.Set null',
    'Core.Supports.Add {"length":1e9}',
    `Core.Supports.Set ${'['.repeat(4000)}`,
    'Char.Login.Credentials {"account":["Ada"],"password":"hunter-two"}',
    'Char.Login.Credentials {"account":"Ada","password":"hunter-two',
    '__proto__.x\r\nquit\r\n',
    [0xc3, 0x28, 255, 255, 0],
  ];
  ada.write([...DO_GMCP, ...broken.flatMap(gmcpBytes)]);
  for (const byte of gmcpBytes('core.ping 120')) {
    ada.write([byte]);
    await new Promise(setImmediate);
  }
  ada.send('still here');
  expect((await ada.until('Heard [still here]')).match(/Heard/g)).toHaveLength(1);
  expect(gmcpIn(ada.raw, 'Core.Ping')).toHaveLength(1);
  expect(gmcpIn(ada.raw, 'Client.Map')).toEqual([{ url: 'https://mud.example.org/play/map.xml' }]);
  expect(logged.join()).not.toContain('hunter-two');
  await ada.ask('quit');
  expect(gmcpIn(ada.raw, 'Core.Goodbye')).toEqual(['Goodbye.']);
});

async function connectTerminal(port, protocols) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, protocols);
  const binary: Buffer[] = [];
  const texts: string[] = [];
  socket.on('message', (data: Buffer, isBinary) => (isBinary ? binary.push(data) : texts.push(data.toString())));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const raw = () => Buffer.concat(binary);
  const sees = (text) => vi.waitFor(() => expect(raw().toString('latin1')).toContain(text), PATIENTLY);
  return { socket, texts, closed, raw, sees };
}

test('the sub-protocols carry telnet whole, or text and GMCP apart, in the one world', async () => {
  const { webPort, gateway } = await startGateway({ hidesMap: true });
  const ada = await connectTerminal(webPort, ['unknown.example.org', 'telnet.mudstandards.org']);
  expect(ada.socket.protocol).toBe('telnet.mudstandards.org');
  await ada.sees('Name? \xff\xf9');
  ada.socket.send(Buffer.from([...DO_GMCP, ...gmcpBytes('Core.Ping'), ...Buffer.from('login A')]));
  ada.socket.send(Buffer.from('da\r\n'));
  await ada.sees('Heard [login Ada]');
  expect(gmcpIn(ada.raw(), 'Core.Ping')).toHaveLength(1);
  expect(ada.texts).toEqual([]);

  const bo = await connectTerminal(webPort, 'gmcp.mudstandards.org');
  for (const frame of ['{broken', 'Core.Ping', Buffer.from('login Bo\nshout café\nquit\n')]) bo.socket.send(frame);
  expect(await bo.closed).toBe(1000);
  expect(bo.texts).toEqual(['Core.Ping', 'Core.Goodbye "Goodbye."']);
  expect(bo.raw().toString()).toContain('Somebody shouts café.');
  expect(bo.raw().includes(255)).toBe(false);
  await ada.sees('Somebody shouts');

  ada.socket.terminate();
  await vi.waitFor(() => expect(gateway.status().connections).toBe(0), PATIENTLY);
  await expect(connectTerminal(webPort, 'unknown.example.org')).rejects.toThrow('no subprotocol');
  expect((await fetch(`http://127.0.0.1:${webPort}/map.xml`)).status).toBe(404);
});

test('a bot pairs replies with their lines, and says why a wait failed', async () => {
  const { webPort } = await startGateway({ limits: { connections: 1 } });
  const bot = await connectBot(webPort);
  const replies = await Promise.all([bot.ask('login Ada'), bot.ask('shout ho')]);
  expect(replies.map(({ text }) => text)).toEqual(['Heard [login Ada]', 'Somebody shouts ho.\nHeard [shout ho]']);
  expect([bot.name, bot.token]).toEqual(['Ada', 'token-Ada']);
  await expect(connectBot(webPort)).rejects.toThrow(/closed/);
  expect(await bot.until(/shouts/)).toMatchObject({ text: 'Somebody shouts ho.' });
  const again = expect(bot.until(/shouts/)).rejects.toThrow('The connection closed while waiting for /shouts/');
  expect(await bot.ask('quit')).toMatchObject({ text: 'Bye.' });
  await again;
  await expect(bot.ask('look')).rejects.toThrow('closed');
});
