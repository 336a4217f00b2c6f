import { setImmediate as turn } from 'node:timers/promises';
import { expect } from 'vitest';
import { freshWorld } from '../../../server/engine/index.ts';
import { PLAIN_DISPLAY, renderView } from '../../../server/render/index.ts';
import { AuditLog } from '../../../server/runtime/audit/index.ts';
import { Host } from '../../../server/runtime/host.ts';
import { newToken } from '../../../server/runtime/logins/secrets.ts';
import { Accounts } from '../../../server/store/accounts.ts';
import { scene } from '../../support/scene.ts';
import { temporaryFolder } from '../../support/server.ts';

const DISPLAY = { ...PLAIN_DISPLAY, width: Infinity };
const areasByFiles = new Map();

/** A host in memory, on a wall clock that the test moves. A restart sees only what was committed. */
export async function school(settings = {}, files) {
  if (!areasByFiles.has(files)) areasByFiles.set(files, [...(await scene(files)).world.atlas.areas.values()]);
  const areas = areasByFiles.get(files);
  const auditLog = new AuditLog(temporaryFolder());
  const stored = { ...freshWorld(1), entities: new Map(), states: new Map() };
  const accounts = new Accounts([]);
  const [links, reports] = [new Map(), new Map()];
  let [now, number, host] = [1e12, 0, undefined];

  async function commit({ world }) {
    stored.counters = world.counters;
    for (const row of world.entities) stored.entities.set(row.id, row);
    for (const id of world.removed) stored.entities.delete(id);
    for (const row of world.states) stored.states.set(`${row.slot} ${row.owner}`, row);
  }

  function take(message) {
    const link = links.get(message.session);
    if (message.type === 'log') expect(message).not.toMatchObject({ level: 'error' });
    if (message.type === 'report') reports.get(message.id)(message.report);
    if (message.type === 'show')
      for (const id of message.to) links.get(id).lines.push(...renderView(message.view, DISPLAY));
    if (message.type === 'done') link.prompt = message.prompt.text;
    if (message.type === 'disconnect') link.isOpen = false;
    if (message.type === 'done' || message.type === 'disconnect') link.answered();
  }

  function start(changed = {}) {
    const states = [...stored.states.values()].filter(({ value }) => value !== undefined);
    host = new Host({
      areas,
      saved: JSON.parse(JSON.stringify({ ...stored, entities: [...stored.entities.values()], states })),
      settings: { ...settings, ...changed },
      accounts,
      auditLog,
      now: () => now,
      gateway: 'g',
      writer: { commit },
      send: (messages, sent) => (messages.forEach(take), sent()),
    });
  }

  async function connect(address = '192.0.2.1', token) {
    const session = links.size + 1;
    const exchange = (message) =>
      new Promise((resolve) => {
        link.answered = resolve;
        host.receive([{ ...message, number: ++number }]);
      });
    const link = {
      lines: [],
      isOpen: true,
      read: () => link.lines.splice(0).join('\n'),
      /** The reply to the last line. */
      async asks(...lines) {
        for (const text of lines) {
          link.read();
          await exchange({ type: 'line', session, text });
        }
        return link.read();
      },
    };
    links.set(session, link);
    await exchange({ type: 'open', peer: { session, address, client: 'telnet' }, token });
    return link;
  }

  /** By token, which spares a password's hash. */
  function tokenFor(name, role = 'player', scope) {
    const account = accounts.find(name) ?? accounts.add({ name, role, guest: false, secretHash: '' });
    const { token, tokens } = newToken(account, scope);
    accounts.update(name, { tokens });
    return token;
  }

  start();
  return {
    accounts,
    connect,
    tokenFor,
    restart: start,
    enter: (name, role, address) => connect(address, tokenFor(name, role)),
    stored: () => JSON.stringify([...stored.states.values()]),
    audited: () => auditLog.latest(500).map(({ who, action, detail }) => `${who} | ${action} | ${detail}`),
    request: (request) =>
      new Promise((resolve) => {
        reports.set(++number, resolve);
        host.receive([{ type: 'request', id: number, request }]);
      }),
    /** Real time passes, and game time does not. */
    sleep: (minutes) => void (now += minutes * 60_000),
    /** Real time passes, and the world has one pulse. */
    async pass(minutes) {
      now += minutes * 60_000;
      host.pulse();
      await turn();
    },
  };
}
