import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { simulate } from './simulator/index.mjs';
import { gatherParts } from './simulator/parts.mjs';

const parts = await gatherParts((path) => import(/* @vite-ignore */ `../../server/${path}.ts`));
const { engine } = parts;
const rules = parts.standardRules();
const { areas } = await parts.loadAreas([fileURLToPath(new URL('../../areas', import.meta.url))], rules);

const SIGNS_OF_PLAY = {
  checkers: /You play \d+[-x]\d+/,
  chess: /You play [KQRBN]?[a-h][1-8]/,
  blackjack: /You (stay|draw|take a card)/,
  slots: /You pay \d+ coins and/,
  'high dice': /for the same bet/,
  fights: /is dead|You (hit|miss)/,
  shops: /You (buy|sell)/,
};

const commandsOf = ({ commands = [], realms = [] }) => [...commands, ...realms.flatMap((it) => it.commands ?? [])];

function notReached(runs) {
  const isUsed = (command) => runs.some((run) => run.commands.has(command));
  const shows = (sign) => runs.some((run) => run.transcript.some((line) => sign.test(line)));
  const features = rules.features.filter((it) => commandsOf(it).length > 0 && !commandsOf(it).some(isUsed));
  return [
    ...features.map(({ name }) => name),
    ...[...rules.realms.keys()].filter((realm) => !runs.some((run) => run.realms.has(realm))),
    ...Object.keys(SIGNS_OF_PLAY).filter((game) => !shows(SIGNS_OF_PLAY[game])),
    ...['reloads', 'drops', 'restarts'].filter((event) => !runs.some((run) => run.counts[event] > 0)),
  ];
}

test('random play reaches every feature and game, keeps the invariants, and is not changed by restarts', () => {
  const runs = [];
  // Any change of the rules changes the course of a seed, so it takes as many as it needs.
  for (let seed = 1; seed <= 8 && notReached(runs).length > 0; seed++) {
    runs.push(simulate(parts, { rules, areas, seed, pulses: 500 }));
    expect(runs.at(-1).failure).toBeUndefined();
  }
  expect(notReached(runs)).toEqual([]);
}, 120_000);

const withListener = (listener) => parts.standardRules([{ name: 'faulty', listeners: [listener] }]);

test('a rule that throws is reported with the seed', () => {
  const faulty = withListener(
    engine.commanding.listen(() => {
      throw new Error('broken rule');
    }),
  );
  const { failure } = simulate(parts, { rules: faulty, areas, seed: 7, pulses: 20 });
  expect(failure).toMatch(/^Seed 7 fails \(npm run simulate -- --seed 7 --pulses 20\): Error: broken rule/);
});

test('state that is kept outside the store is found out', () => {
  const greeted = new WeakSet();
  const forgetful = withListener(
    engine.playerConnected.listen((world, { player }) => {
      if (!greeted.has(player)) world.reply(player, 'Pleased to meet you.');
      greeted.add(player);
    }),
  );
  const { failure } = simulate(parts, { rules: forgetful, areas, seed: 1, pulses: 10, odds: { restart: 2 } });
  expect(failure).toMatch(/a restart changed the run[^]*Pleased to meet you/);
});
