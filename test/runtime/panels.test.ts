import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { handleInput, travel } from '../../server/engine/index.ts';
import { noteExplored } from '../../server/features/map/explored.ts';
import { offering, wordsPanel } from '../../server/features/panels/index.ts';
import { addEffect, adjustVitals, grant } from '../../server/features/sheet/index.ts';
import { PANEL_KINDS } from '../../server/protocol/panels.ts';
import { plain } from '../../server/protocol/text.ts';
import { Sessions } from '../../server/runtime/sessions.ts';
import { scene } from '../support/scene.ts';

const HOUSE = `
name: House
rooms:
  - id: hall
    name: The Hall
    description: A hall.
    exits: { north: yard, down: cellar, east: { to: study, door: closed } }
    objects: [lamp, chest]
  - { id: yard, name: The Yard, description: A yard., exits: { south: hall } }
  - { id: study, name: The Study, description: A study., exits: { west: { to: hall, door: closed } } }
  - { id: cellar, name: Secret Cellar, description: Damp., flags: [dark], exits: { up: hall }, objects: [lamp] }
objects:
  - { id: lamp, name: a lamp }
  - { id: chest, name: a chest, type: container, portable: false }
`;

async function watched(options = {}, files = HOUSE) {
  const s = await scene(files, options);
  const sent = [];
  const sessions = new Sessions(s.world, (message) => sent.push(message));
  const take = (session, type) => {
    const mine = sent.filter((message) => message.session === session && message.type === type);
    for (const message of mine) sent.splice(sent.indexOf(message), 1);
    return mine;
  };
  const join = (name, kinds = PANEL_KINDS) => {
    const { entity } = s.join(name);
    const session = sessions.open({ session: entity.id, address: '127.0.0.1', client: 'web' });
    s.forget();
    sessions.want(session, kinds);
    sessions.bind(session, entity);
    sessions.finish(session);
    const panels = () => Object.fromEntries(take(entity.id, 'panel').map(({ panel }) => [panel.kind, panel]));
    const types = (line) => {
      handleInput(s.world, entity, line);
      sessions.finish(session);
      return panels();
    };
    return {
      entity,
      session,
      panels,
      types,
      prompts: () => take(entity.id, 'prompt').map(({ prompt }) => prompt.text),
    };
  };
  const pulse = () => {
    s.world.pulse();
    sessions.refresh();
  };
  return { s, sessions, sent, join, pulse };
}

function bundled(area) {
  const paths = readdirSync('areas', { recursive: true, encoding: 'utf8' }).filter((path) =>
    new RegExp(`^${area}(\\.rules)?\\.(yaml|csv|txt|map)$`).test(basename(path)),
  );
  return Object.fromEntries(paths.map((path) => [basename(path), readFileSync(`areas/${path}`)]));
}

const names = (things) => things.map(({ name }) => plain(name));

test('a client gets the kinds that it wants, and again only on a change', async () => {
  const { join, pulse } = await watched();
  const [ada, bo, cy] = [join('Ada'), join('Bo', ['vitals']), join('Cy', [])];
  expect(Object.keys(ada.panels()).toSorted()).toEqual(PANEL_KINDS.toSorted());
  expect(Object.keys(bo.panels())).toEqual(['vitals']);
  pulse();
  expect(names(ada.panels().here.characters)).toEqual(['Bo', 'Cy']);
  expect(ada.types('score')).toEqual({});
  expect(Object.keys(ada.types('look'))).toEqual(['location']);
  expect(names(ada.types('get lamp').items.carried)).toContain('a lamp');
  for (let count = 0; count < 50; count++) pulse();
  expect([ada.panels(), bo.panels(), cy.panels()]).toEqual([{}, {}, {}]);
});

test('what others do arrives by the next pulse, and so does a changed prompt', async () => {
  const { s, join, pulse } = await watched();
  const [ada, bo] = [join('Ada'), join('Bo', [])];
  bo.types('get lamp');
  bo.types('open east');
  adjustVitals(s.world, ada.entity, { hitPoints: -3 });
  pulse();
  const { here, vitals } = ada.panels();
  expect(names(here.objects)).toEqual(['a chest']);
  expect(here.exits.filter(({ closed }) => closed)).toEqual([]);
  expect(vitals.gauges[0].max - vitals.gauges[0].value).toBe(3);
  expect(ada.prompts()).toEqual([expect.stringContaining(' hp, ')]);
  bo.types('north');
  pulse();
  expect(ada.panels().here.characters).toEqual([]);
  expect([ada.prompts(), bo.prompts()]).toEqual([[], []]);
});

test('nothing is told of the dark or the invisible', async () => {
  const { s, sessions, join, pulse } = await watched();
  const [ada, bo] = [join('Ada'), join('Bo', [])];
  addEffect(s.world, bo.entity, { name: 'invisible', level: 1, hours: 5, modifiers: [grant('invisible')] });
  pulse();
  expect(ada.panels().here.characters).toEqual([]);
  const { here, location } = ada.types('down');
  expect([here.objects, location.room.name]).toEqual([[], 'Darkness']);
  sessions.want(ada.session, PANEL_KINDS);
  expect(JSON.stringify(ada.panels())).not.toContain('Secret');
});

test('every offer works when it is typed', async () => {
  const { s, sent, join } = await watched();
  join('Bo', []);
  const ada = join('Ada');
  const { here } = ada.panels();
  const offers = [...here.objects, ...here.characters, ...here.exits].flatMap((each) => each.offers);
  expect(offers.map(({ label }) => label)).toEqual(expect.arrayContaining(['Get', 'Look in', 'Follow', 'Open', 'Go']));
  for (const { command } of offers) {
    s.world.move(ada.entity, 'test:hall');
    ada.types(command);
  }
  expect(sent.filter(({ view }) => view?.topic === 'refusal')).toEqual([]);
});

test('a game has its own figures and things, and its offers work', async () => {
  const files = { 'test.yaml': HOUSE, ...bundled('valley'), ...bundled('mine') };
  const { s, sessions, sent, join } = await watched({}, files);
  const ada = join('Ada');
  const arrive = (place) => {
    travel(s.world, ada.entity, s.world.atlas.destination(place));
    sessions.finish(ada.session);
    return ada.panels();
  };
  const valley = arrive('valley');
  expect(valley.vitals.gauges.map(({ label }) => label)).toEqual(['Life']);
  expect(ada.types(valley.here.exits[0].offers[0].command).status.facts).toMatchObject([{ key: 'steps', value: 1 }]);
  const mine = arrive('mine');
  expect(mine.vitals.gauges.map(({ key }) => key)).toEqual(['charge']);
  expect(mine.words.verbs).toContain('drill');
  expect(mine.words.verbs).not.toContain('wield');
  ada.types('map');
  expect(sent.findLast(({ view }) => view).view.kind).toBe('mine');
  arrive('test:hall');
  s.world.createObject(s.world.atlas.objects.get('games:chess'), 'test:hall');
  const board = ada.types('look').here.objects.at(-1);
  for (const label of ['Watch', 'Sit at']) ada.types(board.offers.find((each) => each.label === label).command);
  expect(sent.filter(({ view }) => view?.topic === 'refusal')).toEqual([]);
});

test('in a crowd, a command makes one list and a pulse a bounded number, and all are reached', async () => {
  const viewers = new Set();
  const counting = { name: 'counting', listeners: [offering.listen((_, { viewer }) => void viewers.add(viewer))] };
  const { join, pulse } = await watched({ features: [counting] });
  const crowd = Array.from({ length: 60 }, (_, index) => join(`P${index}`, ['here']));
  viewers.clear();
  crowd[0].types('get lamp');
  expect(viewers.size).toBe(1);
  pulse();
  expect(viewers.size).toBeLessThan(50);
  pulse();
  pulse();
  for (const each of crowd.slice(1)) {
    const { here } = each.panels();
    expect([names(here.objects), here.characters.length]).toEqual([['a chest'], 20]);
  }
});

test('a listener that throws costs its own panel alone, and is logged once', async () => {
  const fail = () => {
    throw new Error('broken');
  };
  const features = [{ name: 'faulty', listeners: [offering.listen(fail)] }];
  const { s, join } = await watched({ features, allowFaults: true });
  const ada = join('Ada', ['here', 'vitals']);
  expect(Object.keys(ada.types('score'))).toEqual(['vitals']);
  expect(s.faults).toHaveLength(1);
});

test('after a reload large maps are sent again in turns, and the words are not', async () => {
  const rooms = Array.from({ length: 800 }, (_, at) => `  - { id: r${at}, name: Old, description: Bare. }\n`);
  const files = `rooms:\n${rooms.join('')}`;
  const { s, join, pulse } = await watched({}, files);
  const players = ['Ada', 'Bob', 'Cyd'].map((name) => join(name));
  for (const { entity, panels } of players) {
    for (const room of s.world.atlas.areas.get('test').rooms) noteExplored(s.world, entity, room);
    panels();
  }
  const words = wordsPanel(s.world, players[0].entity);
  await s.reload(files.replaceAll('Old', 'New'));
  const mapSizes = () => players.map(({ types }) => types('exits').explored?.rooms.length);
  expect(mapSizes()).toEqual([800, 800, undefined]);
  pulse();
  expect(mapSizes()).toEqual([undefined, undefined, 800]);
  expect(wordsPanel(s.world, players[0].entity)).toBe(words);
});
