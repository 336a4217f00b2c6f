import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyReload,
  areaLoaded,
  areaRemoved,
  describeTouched,
  Dice,
  isOnline,
  isRefusal,
  planReload,
  refOf,
  refuse,
} from '../../../server/engine/index.ts';
import { earn } from '../../../server/features/purse/index.ts';
import { readAreas } from '../../../server/formats/index.ts';
import { scene } from '../../support/scene.ts';
import { changeFiles, FIRST_FILES, type Pick } from './edits.ts';
import { Ledger, stranded, takeStock } from './promises.ts';

const RUNS = Number(process.env.MUDWRIGHT_FUZZ_RUNS ?? 12);
const SEED = Number(process.env.MUDWRIGHT_FUZZ_SEED ?? 1);
const DEEDS_A_ROUND = 20;

function picker(seed: number): Pick {
  const dice = Dice.seeded(seed);
  return (items) => items[dice.below(items.length || 1)];
}

/** Chosen from what is at hand, so that most deeds succeed. */
function randomDeed(world, actor, pick: Pick): (player, s) => unknown {
  if (!isOnline(world, actor)) return pick([(player) => player.returns(), () => undefined, () => undefined]);
  const among = (holder, kind) => world.contents(holder).filter((each) => each.kind === kind);
  const one = (things) => (things.length > 0 ? refOf(pick(things)) : 'nothing');
  const [lying, held] = [among(actor.place, 'object'), among(actor, 'object')];
  const creature = one(among(actor.place, 'mobile'));
  const room = pick([...world.atlas.rooms.ids()]);
  const lines = pick([
    [pick(world.roomOf(actor).exits)?.direction ?? 'look'],
    ['get all'],
    [`get ${one(lying)}`],
    [`get all from ${one(lying)}`],
    [`drop ${one(held)}`],
    [`put ${one(held)} in ${pick(['bag', 'chest'])}`],
    [`give ${one(held)} to ${creature}`],
    ['wear all'],
    [`sit at ${one(lying)}`, 'bet 5'],
    ['sit', pick(['move 11-15', 'move e4', 'bet 5'])],
    ['stand'],
    [`kill ${creature}`],
    [`follow ${pick(['Ada', 'Bo'])}`],
  ]);
  const pulses = pick([1, 12, 12, 260]);
  return pick([
    ...Array(14).fill((player) => player.types(...lines)),
    ...Array(3).fill((player) => player.goesTo(room)),
    (player) => player.leaves(),
    (_, s) => s.pulses(pulses),
  ]);
}

const liveState = ({ world }) =>
  JSON.stringify({
    areas: [...world.atlas.areas.values()].map(({ id, source }) => [id, source.fingerprint]),
    rooms: [...world.atlas.rooms.ids()].toSorted().map((id) => [id, world.contents(id).map((each) => each.id)]),
    entities: [...world.entities.all()].toSorted((a, b) => a.id - b.id),
  });

/**
 * Two worlds are played alike. Only the first suffers the dry runs and the reloads that fail, so any trace that
 * those leave, however deep, comes out as a difference between the two.
 */
async function play(rounds, outcomes) {
  let isSabotaged = false;
  const sabotage = () => (isSabotaged ? JSON.parse('{') : undefined);
  const features = [{ name: 'saboteur', listeners: [areaLoaded.listen(sabotage), areaRemoved.listen(sabotage)] }];
  const s = await scene(FIRST_FILES, { features });
  const twin = await scene(undefined, { areas: [...s.world.atlas.areas.values()] });
  const casts = [s, twin].map((each) => each.cast('Ada', 'Bo', 'Cy', 'Di'));
  const both = (deed) => [s, twin].map((each, index) => deed(casts[index], each));
  both((cast, { world }) => cast.forEach((player) => earn(world, player.entity, 50)));
  let files = FIRST_FILES;
  const ledger = new Ledger();
  ledger.doubled(s.world, files, Infinity);

  for (const { deeds, changes, how } of rounds) {
    const pick = picker(deeds);
    for (let count = 0; count < DEEDS_A_ROUND; count++) {
      const who = pick([0, 1, 2, 3]);
      const deed = randomDeed(s.world, casts[0][who].entity, pick);
      both((cast, each) => deed(cast[who], each));
    }

    const edited = changes.reduce((sofar, seed) => changeFiles(sofar, picker(seed)), files);
    const sources = Object.entries<string>(edited).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
    const { areas, problems, skipped } = await readAreas(sources, s.world.rules);
    const isBroken = skipped.length > 0 || problems.some(({ severity }) => severity === 'error');
    const { atlas } = s.world;
    const plan = planReload(
      atlas,
      areas.filter(({ id, source }) => atlas.areas.get(id)?.source.fingerprint !== source.fingerprint),
      [...atlas.areas.keys()].filter((id) => !areas.some((area) => area.id === id)),
    );
    const hasRooms = areas.some(({ rooms }) => rooms.length > 0);
    const outcome = isBroken ? 'broken' : !hasRooms ? 'emptied' : plan.length === 0 ? 'unchanged' : how;
    outcomes.add(outcome);
    both((_, each) => each.saved());
    const check = takeStock(s.world);
    const { lastEntityId } = s.world.entities;

    if (!isBroken) describeTouched(s.world, plan);
    if (outcome === 'emptied') expect(isRefusal(applyReload(s.world, plan))).toBe(true);
    if (outcome === 'dry run') s.world.atomically(() => applyReload(s.world, plan) && refuse('Only a trial.'));
    if (outcome === 'fault') {
      isSabotaged = true;
      expect(() => applyReload(s.world, plan)).toThrow(SyntaxError);
      isSabotaged = false;
    }
    if (outcome === 'reload') both((_, { world }) => expect(isRefusal(applyReload(world, plan))).toBe(false));
    if (outcome === 'restart') await Promise.all(both((_, each) => each.restart(edited)));
    if (outcome === 'reload' || outcome === 'restart') files = edited;

    expect([...stranded(s.world), ...check(s.world), ...ledger.doubled(s.world, files, lastEntityId)]).toEqual([]);
    const [tried, untried] = both((cast, each) => ({
      live: liveState(each),
      saved: JSON.stringify(each.saved()),
      seen: JSON.stringify(cast.map((player) => player.views())),
    }));
    expect(tried, 'a trace was left').toEqual(untried);
  }

  for (const player of casts[0]) {
    player.returns();
    expect(player.asks('inventory', 'equipment', 'score', 'look')).not.toBe('');
  }
}

test(
  'under random edits nobody is stranded, nothing is lost or doubled, and a failed reload changes nothing',
  { timeout: RUNS * 5000 },
  async () => {
    const seed = fc.noShrink(fc.noBias(fc.nat()));
    const round = fc.record({
      deeds: seed,
      changes: fc.array(seed, { minLength: 1, maxLength: 3 }),
      how: fc.noBias(fc.constantFrom('reload', 'reload', 'reload', 'restart', 'dry run', 'fault')),
    });
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.array(round, { minLength: 1, maxLength: 12, size: 'max' })), (rounds) =>
        play(rounds, outcomes),
      ),
      { seed: SEED, numRuns: RUNS, includeErrorInReport: true },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['reload', 'restart', 'dry run', 'fault', 'broken']));
  },
);
