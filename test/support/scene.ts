import { expect, onTestFinished } from 'vitest';
import {
  applyReload,
  connect,
  createPlayer,
  disconnect,
  doJobsNow,
  freshWorld,
  isBusy,
  openWorld,
  planReload,
  preferences,
  promptFor,
  seconds,
  showPlace,
  travel,
} from '../../server/engine/index.ts';
import { Typist } from '../../server/features/shorthand/index.ts';
import { readAreas } from '../../server/formats/index.ts';
import { PLAIN_DISPLAY, renderView } from '../../server/render/index.ts';
import { prepareFor, standardRules } from '../../server/runtime/rules.ts';

export const HALL = `
name: Test
rooms:
  - { id: hall, name: The Hall, description: A bare hall., exits: { north: yard } }
  - { id: yard, name: The Yard, description: A bare yard., exits: { south: hall } }
`;

async function areasOf(files, rules) {
  const named = typeof files === 'string' ? { 'test.yaml': files } : files;
  const sources = Object.entries(named).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const { areas, problems } = await readAreas(sources, rules);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return areas;
}

/** Keeps rows as JSON, as the database does, so that a restart sees only what would have been stored. */
function memoryStore(seed) {
  let { counters } = freshWorld(seed);
  const [entities, states] = [new Map(), new Map()];
  return {
    write(changes) {
      counters = changes.counters;
      for (const row of changes.entities) entities.set(row.id, row);
      for (const id of changes.removed) entities.delete(id);
      for (const row of changes.states) {
        const key = JSON.stringify([row.slot, row.owner]);
        if (row.value === undefined) states.delete(key);
        else states.set(key, row);
      }
    },
    read: () =>
      JSON.parse(JSON.stringify({ counters, entities: [...entities.values()], states: [...states.values()] })),
  };
}

/**
 * The real engine, rules and renderer on a fake clock. An exception in a rule fails the test. Jobs are done at each pulse.
 * `files` is one YAML area (`test.yaml`) or contents by file name; `areas` gives definitions in their place.
 */
export async function scene(files = HALL, options = {}) {
  const { seed = 1, settings = {}, features = [], allowFaults = false, sandbox } = options;
  const rules = standardRules(features, sandbox);
  const store = memoryStore(seed);
  const faults = [];
  const inboxes = new Map();
  let areas = options.areas ?? (await areasOf(files, rules));
  await prepareFor(areas, rules);
  const open = () => openWorld({ rules, areas, settings, saved: store.read(), onFault: (error) => faults.push(error) });
  let world = open();

  function settle() {
    store.write(world.takeChanges());
    for (const { to, view } of world.takeDeliveries()) for (const id of to) inboxes.get(id)?.push(view);
    if (faults.length > 0 && !allowFaults) throw faults.shift();
  }
  onTestFinished(settle);

  function pass(pulses) {
    for (let count = 0; count < pulses; count++) {
      world.pulse();
      doJobsNow(world);
    }
    settle();
  }

  function join(name, role = 'player') {
    const { id } = createPlayer(world, name, role);
    inboxes.set(id, []);
    const typists = new WeakMap();
    const player = {
      get entity() {
        return world.entity(id);
      },
      get prompt() {
        return promptFor(world, player.entity).text;
      },
      /** Takes the views that have come since the last call, panels included. */
      views() {
        settle();
        return inboxes.get(id).splice(0);
      },
      /** Takes the text that has come since the last call. Lines are not wrapped. */
      read() {
        const { reader = false, charset = 'ascii' } = world.get(preferences, id) ?? {};
        const display = { ...PLAIN_DISPLAY, width: Infinity, reader, charset };
        return player
          .views()
          .flatMap((view) => renderView(view, display))
          .join('\n');
      },
      /** Asserts exactly these lines since the last read: strings, or patterns. */
      sees(...lines) {
        const text = player.read();
        expect(text === '' ? [] : text.split('\n')).toEqual(
          lines.map((line) => (line instanceof RegExp ? expect.stringMatching(line) : line)),
        );
      },
      /** Runs the lines, letting time pass while the character is busy. */
      types(...lines) {
        for (const line of lines) {
          const typist = typists.get(world) ?? new Typist(world, player.entity);
          typists.set(world, typist);
          do {
            while (isBusy(world, player.entity)) pass(1);
            if (typist.hasMore) typist.next();
            else typist.begin(line);
            settle();
          } while (typist.hasMore);
        }
        return player;
      },
      /** Forgets what came before, runs the lines, and returns the reply to the last. */
      asks(...lines) {
        player.types(...lines.slice(0, -1)).views();
        return player.types(lines.at(-1)).read();
      },
      goesTo(ref) {
        travel(world, player.entity, world.atlas.destination(ref));
        return player;
      },
      look: () => showPlace(world, player.entity),
      leaves: (how = 'dropped') => disconnect(world, player.entity, how),
      returns: () => connect(world, player.entity, 'login'),
    };
    player.returns();
    return player;
  }

  return {
    get world() {
      return world;
    },
    faults,
    /** All that a restart would find. */
    saved() {
      settle();
      return store.read();
    },
    join,
    /** Joins them all and forgets their arrivals: `const [ada, bo] = s.cast('Ada', 'Bo')`. */
    cast(...names) {
      const players = names.map((name) => join(name, name === 'Admin' ? 'admin' : 'player'));
      this.forget();
      return players;
    },
    forget() {
      settle();
      for (const inbox of inboxes.values()) inbox.length = 0;
    },
    pulses: pass,
    wait: (count) => pass(seconds(count)),
    /** Reloads with these as all of the world's files. */
    async reload(newFiles) {
      const fresh = await areasOf(newFiles, rules);
      const changed = fresh.filter(
        ({ id, source }) => world.atlas.areas.get(id)?.source.fingerprint !== source.fingerprint,
      );
      const gone = [...world.atlas.areas.keys()].filter((id) => !fresh.some((area) => area.id === id));
      const result = applyReload(world, planReload(world.atlas, changed, gone));
      areas = [...world.atlas.areas.values()];
      settle();
      return result;
    },
    /** Starts again from what was saved, perhaps on other files. Those who were online are attached again. */
    async restart(newFiles) {
      settle();
      const online = [...world.entities.online].map(({ id }) => id);
      if (newFiles) areas = await areasOf(newFiles, rules);
      world = open();
      for (const id of online) connect(world, world.entity(id), 'reattach');
      settle();
    },
  };
}
