import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { closeMode, command, commanding, playerCalled, refuse, travel } from '../../server/engine/index.ts';
import { gettingUp } from '../../server/features/body/positions.ts';
import { guardedWays } from '../../server/features/programs/passing.ts';
import { askServer } from '../../server/gateway/control/client.ts';
import * as control from '../../server/gateway/control/wire.ts';
import { buildSchema } from '../../server/gateway/web/admin/build-schema.ts';
import { ADMIN_ROUTES } from '../../server/gateway/web/admin/routes.ts';
import { SITE_ROUTES } from '../../server/gateway/web/routes.ts';
import { BUILD_ROLES } from '../../server/runtime/workshop/index.ts';
import { areas as bundled } from '../areas/world.ts';
import { connectBot } from '../support/bot.ts';
import { hosted } from '../support/hosted.ts';
import { HALL, scene } from '../support/scene.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

const PASSWORD = 'correct horse';
const NAMES = { guest: 'Gus', player: 'Pat', builder: 'Bea', admin: 'Ada' };
const PEOPLE = Object.keys(NAMES);
const ALLOWED = { nobody: PEOPLE, player: PEOPLE, builder: ['builder', 'admin'], admin: ['admin'], monitor: [] };

/** What brings words of its own, and is not in the bundled world. */
const ODDMENTS = `
name: Oddments
rooms:
  - id: attic
    name: The Attic
    description: Dusty.
    exits: { north: { to: attic, exitFlags: [secret] } }
    objects: [lever, jukebox, portal]
objects:
  - { id: lever, name: a lever, type: lever }
  - { id: jukebox, name: a jukebox, type: jukebox }
  - { id: portal, name: a portal, type: portal }
`;

const loginOf = (who) => (who === 'guest' ? `guest ${NAMES.guest}` : `connect ${NAMES[who]} ${PASSWORD}`);
const creations = PEOPLE.slice(1).map((role) => ({
  kind: 'account' as const,
  change: { action: 'create' as const, name: NAMES[role], password: PASSWORD, role: role as 'player' },
}));

/** Types every word that the bundled world offers, as each of the four. A command is stopped as it is about to run. */
async function walkCommands(commands = []) {
  let [isProbing, reached] = [false, undefined];
  const probe = commanding.listen((_world, call) =>
    isProbing ? ((reached = call.command), refuse('Stop.')) : undefined,
  );
  const areas = [...bundled, ...(await scene(ODDMENTS)).world.atlas.areas.values()];
  const h = await hosted({ areas, plugins: [{ name: 'probe', listeners: [probe], commands }] });
  const { world } = h;
  for (const creation of creations) await h.request(creation);
  const walked = new Map();
  const faults = [];
  const people = [];
  for (const who of PEOPLE)
    people.push({ who, line: await h.after(loginOf(who)), entity: playerCalled(world, NAMES[who]) });
  const admin = people.at(-1);

  async function reach({ line, entity }, typed) {
    closeMode(world, entity);
    [isProbing, reached] = [true, undefined];
    await line.asks(typed);
    isProbing = false;
    return reached;
  }

  // These two only offer core commands again.
  const silent = new Set(world.rules.verbSources.filter((source) => source !== guardedWays && source !== gettingUp));
  const unwalked = (entity) =>
    world.rules.verbSources.flatMap((source) => {
      const offered = source.vocabulary(world, entity)?.commands ?? [];
      if (offered.length > 0) silent.delete(source);
      return offered
        .map((each) => [`${source.layer} ${each.verb} ${each.help}`, each] as const)
        .filter(([key, { realm }]) => !walked.has(key) && [undefined, world.realmOf(entity).name].includes(realm));
    });

  async function walk(found, bring) {
    for (const person of found.length > 0 ? people : []) {
      const leave = await bring(person);
      for (const [key, { verb, aliases = [], role, roleIsAssumed }] of found) {
        if (!walked.has(key) && roleIsAssumed) faults.push(`"${verb}" declares no role`);
        walked.set(key, { verb, role, layer: key.split(' ')[0] });
        for (const word of [verb, ...aliases]) {
          // An earlier scope may have the word, so it is the command that takes the line that must be theirs.
          const taker = await reach(person, word);
          if (taker && !ALLOWED[taker.role].includes(person.who)) faults.push(`a ${person.who} reaches "${word}"`);
          if (!taker && ALLOWED[role].includes(person.who)) faults.push(`a ${person.who} is denied "${word}"`);
        }
      }
      await leave?.();
    }
  }

  for (const room of areas.flatMap(({ rooms }) => rooms)) {
    const bring = ({ entity }) => travel(world, entity, room);
    bring(admin);
    await walk(unwalked(admin.entity), bring);
    if (
      !world.rules.verbSources.some(
        (each) => each.vocabulary(world, admin.entity)?.exact('sit') && each.layer === 'things',
      )
    )
      continue;
    async function seat(person) {
      bring(person);
      await person.line.asks('sit');
      return () => person.line.asks('stand');
    }
    const stand = await seat(admin);
    const seated = unwalked(admin.entity);
    await stand();
    await walk(seated, seat);
  }
  const missed = [world.rules.core, ...world.rules.realms.values()].flatMap((scope) => scope.commands ?? []);
  const verbs = new Set([...walked.values()].map(({ verb }) => verb));
  faults.push(...missed.filter(({ verb }) => !verbs.has(verb)).map(({ verb }) => `"${verb}" was never walked`));
  for (const { name, verbSources = [] } of world.rules.features)
    if (verbSources.some((source) => silent.has(source))) faults.push(`the words of ${name} were never walked`);
  return { faults, walked: [...walked.values()] };
}

test('every command declares a role, and answers to just those who have it', async () => {
  // As a plugin may write it. It works for all, and is the one fault that the walk must find.
  const careless = command({ syntax: 'careless', help: 'Says nothing of roles.', run() {} });
  const { faults, walked } = await walkCommands([careless]);
  expect(faults).toEqual(['"careless" declares no role']);
  expect(new Set(walked.map(({ layer }) => layer))).toEqual(
    new Set(['staff', 'table', 'realm', 'things', 'core', 'socials', 'fallback']),
  );

  // Written out, so that a role which slips in the source shows here. `npm test -- test/access -u` adds a new command.
  const verbsOf = (least) =>
    [...new Set<string>(walked.filter(({ role }) => role === least).map(({ verb }) => verb))].toSorted().join(' ');
  expect(verbsOf('admin')).toMatchInlineSnapshot(
    `"addresses advance announce audit ban bans freecharge invitations invite kick mute mutes reports restart shutdown unban uninvite unmute"`,
  );
  expect(verbsOf('builder')).toMatchInlineSnapshot(
    `"area at create delete describe dig find force goto invis link load peace place purge reload restore set staff stat transfer unlink unplace unset where"`,
  );
});

/** The values of `key` in a union of objects. */
const choicesOf = (union, key) => union.options.flatMap(({ shape }) => shape[key].options ?? [...shape[key].values]);

describe('on a server', () => {
  const tidying = [];
  const cookies = {};
  const secrets = {};
  let server;

  function call(route, who, body = {}, headers = {}) {
    const [method, path] = route.split(' ');
    return fetch(`http://127.0.0.1:${server.webPort}${path}`, {
      method,
      redirect: 'manual',
      headers: { cookie: cookies[who] ?? '', 'content-type': 'application/json', ...headers },
      ...(method === 'POST' && { body: JSON.stringify(body) }),
    });
  }

  async function whoPasses(passes) {
    const passed = [];
    for (const who of PEOPLE) if (await passes(who)) passed.push(who);
    return passed;
  }

  beforeAll(async () => {
    const atEnd = (tidy) => void tidying.unshift(tidy);
    const folder = temporaryFolder(atEnd);
    writeFileSync(join(folder, 'test.yaml'), HALL);
    server = await startServer({ paths: [folder], args: ['--set', 'metrics.token=only-for-the-monitor'], atEnd });
    for (const creation of creations) await askServer(server.dataFolder, creation);
  });

  afterAll(async () => {
    for (const tidy of tidying) await tidy();
  });

  test('the WebSocket gives a token its own role, and the admin page takes only staff', async () => {
    const sees = { builder: [], admin: [] };
    for (const who of PEOPLE) {
      const first = await connectBot(server.webPort);
      expect((await first.ask('stat')).text).not.toContain('test:hall');
      await first.ask('no');
      const { text } = await first.ask(loginOf(who));
      const password = /connect Gus (\w+)/.exec(text)?.[1] ?? PASSWORD;
      const bot = await connectBot(server.webPort, { token: first.token });
      for (const [least, line] of [
        ['builder', 'stat'],
        ['admin', 'audit'],
      ])
        if (!(await bot.ask(line)).text.includes('There is no command')) sees[least].push(who);

      const login = await call('POST /admin/api/login', who, { name: NAMES[who], password });
      expect(login.status).toBe(ALLOWED.builder.includes(who) ? 200 : 403);
      // Those who get no cookie make one from the game's token.
      const homeMade = `mudwright-admin-${server.webPort}=${Buffer.from(bot.token).toString('base64url')}`;
      cookies[who] = login.headers.get('set-cookie')?.split(';')[0] ?? homeMade;
      secrets[who] = bot.token;
    }
    expect(sees).toEqual({ builder: ALLOWED.builder, admin: ALLOWED.admin });
  });

  test.each([...SITE_ROUTES])('GET %s keeps to its role', async (path, { least }) => {
    const passes = async (who) => {
      const { status } = await call(`GET ${path}`, who, {}, { authorization: `Bearer ${secrets[who]}` });
      expect([200, 308, 401, 426]).toContain(status);
      return status !== 401;
    };
    expect(await whoPasses(passes)).toEqual(ALLOWED[least]);
  });

  test.each(choicesOf(buildSchema, 'action'))('the build action %s keeps to its role', async (action) => {
    const request = { action, area: 'nowhere', text: '', fingerprint: '', builder: 'Bea', edits: {}, summary: '' };
    const passes = async (who) => {
      const answer = await call('POST /admin/api/build', who, { ...request, ...(action === 'new' && { area: '?' }) });
      expect([200, 401]).toContain(answer.status);
      return answer.ok && !/Only an admin/.test(await answer.text());
    };
    expect(await whoPasses(passes)).toEqual(ALLOWED[BUILD_ROLES[action]]);
  });

  // Logging out comes last, as it spends the cookies.
  const apiRoutes = [...ADMIN_ROUTES].toSorted(
    ([a], [b]) => Number(a.endsWith('logout')) - Number(b.endsWith('logout')),
  );

  test.each(apiRoutes)('%s keeps to its role', async (route, { least }) => {
    const body = { action: 'areas', name: 'Ada', password: PASSWORD };
    const passes = async (who) => {
      const { status } = await call(route, who, body);
      expect([200, 401, 403]).toContain(status);
      return status === 200;
    };
    expect(await whoPasses(passes)).toEqual(ALLOWED[least]);
  });

  test.each(choicesOf(control.orderSchema.shape.request, 'kind'))(
    'the control request %s is for no role, but the owner',
    async (kind) => {
      const { port } = JSON.parse(readFileSync(control.controlFile(server.dataFolder), 'utf8'));
      const request = {
        kind,
        name: 'Pat',
        editor: { name: 'Ada', role: 'admin' },
        request: { action: kind === 'moderation' ? 'bans' : 'reload' },
        change: { action: 'role', name: 'Pat', role: 'admin' },
      };
      // Or it would be turned away for its shape, and not for its token.
      expect(control.orderSchema.safeParse({ token: '', request }).error).toBeUndefined();
      const passes = async (who) => {
        const socket = connect(port, control.CONTROL_HOST);
        onTestFinished(() => void socket.destroy());
        await once(socket, 'connect');
        control.writeJson(socket, { challenge: who });
        await control.readJson(socket, control.proofSchema);
        control.writeJson(socket, { token: secrets[who], request });
        return (await control.readJson(socket, control.answerSchema)) !== undefined;
      };
      expect(await whoPasses(passes)).toEqual([]);
      expect((await server.status()).worldPid).not.toBeNull();
    },
  );
});
