import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyReload,
  areaLoaded,
  areaRemoved,
  Dice,
  isOnline,
  planReload,
  refOf,
} from '../../../server/engine/index.ts';
import { earn } from '../../../server/features/purse/index.ts';
import { fingerprintOf, readerOf, Reloader } from '../../../server/runtime/reloader.ts';
import { scene } from '../../support/scene.ts';
import { temporaryFolder } from '../../support/server.ts';
import { changeFiles, FIRST_FILES, type Pick } from './edits.ts';
import { Ledger, stranded, takeStock } from './promises.ts';

const RUNS = Number(process.env.MUDWRIGHT_FUZZ_RUNS ?? 4);
const SEED = Number(process.env.MUDWRIGHT_FUZZ_SEED ?? 1);
const DEEDS_A_ROUND = 20;

function picker(seed: number): Pick {
  const dice = Dice.seeded(seed);
  return (items) => items[dice.below(items.length || 1)];
}

/** Chosen from what is at hand, so that most deeds succeed. */
function randomDeed(world, actor, pick: Pick): (player, s) => unknown {
  if (!isOnline(world, actor)) return pick([(player) => player.returns(), ...Array(4).fill(() => undefined)]);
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
    [`sit at ${one(lying)}`],
    ['sit at board', 'bet 5'],
    ['sit', pick(['move 11-15', 'move e4', 'bet 5'])],
    ['stand'],
    [`kill ${creature}`],
    [`follow ${pick(['Ada', 'Bo'])}`],
  ]);
  const pulses = pick([1, 12, 12, 12, 12, 260]);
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
    rooms: [...world.atlas.rooms.ids()]
      .toSorted((a, b) => a.localeCompare(b))
      .map((id) => [id, world.contents(id).map((each) => each.id)]),
    entities: [...world.entities.all()].toSorted((a, b) => a.id - b.id),
  });

function copyAreas({ atlas }, world) {
  const changed = [...atlas.areas.values()].filter(
    (area) =>
      world.atlas.areas.get(area.id)?.source.file !== area.source.file ||
      world.atlas.areas.get(area.id)?.source.fingerprint !== area.source.fingerprint,
  );
  const gone = [...world.atlas.areas.keys()].filter((id) => !atlas.areas.has(id));
  const inOrder = changed.toSorted((a, b) => a.id.localeCompare(b.id));
  if (changed.length + gone.length > 0) applyReload(world, planReload(world.atlas, inOrder, gone));
}

/**
 * Two worlds are played alike. Only the first suffers the dry runs and the reloads that fail, so any trace that
 * those leave, however deep, comes out as a difference between the two.
 */
async function play(rounds, { folder, reader, areas, outcomes }) {
  let isSabotaged = false;
  const sabotage = () => (isSabotaged ? JSON.parse('{') : undefined);
  const features = [{ name: 'saboteur', listeners: [areaLoaded.listen(sabotage), areaRemoved.listen(sabotage)] }];
  const s = await scene(undefined, { areas, features });
  const twin = await scene(undefined, { areas });
  const casts = [s, twin].map((each) => each.cast('Ada', 'Bo', 'Cy', 'Di'));
  const both = (deed) => [s, twin].map((each, index) => deed(casts[index], each));
  both((cast, { world }) => cast.forEach((player) => earn(world, player.entity, 50)));
  both((cast) => ['farm:shed', 'inn:shed', 'inn:loft', 'tale'].map((room, index) => cast[index].goesTo(room)));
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

    const haunts = casts[0].map(({ entity }) => String(entity.place));
    const edited = changes.reduce((sofar, seed) => changeFiles(sofar, haunts, picker(seed)), files);
    for (const name of Object.keys(FIRST_FILES)) {
      if (name in edited) writeFileSync(join(folder, name), edited[name]);
      else rmSync(join(folder, name), { force: true });
    }
    both((_, each) => each.saved());
    const check = takeStock(s.world);
    const { lastEntityId } = s.world.entities;

    const reloader = new Reloader(s.world, reader);
    const { ok } = await reloader.reload(undefined, { dryRun: true });
    outcomes.add(ok ? how : 'refused');
    if (ok && how === 'restart') await Promise.all(both((_, each) => each.restart(edited)));
    else if (how !== 'dry run') {
      isSabotaged = how === 'fault';
      const report = await reloader.reload(undefined).catch((error) => expect(error).toBeInstanceOf(SyntaxError));
      isSabotaged = false;
      if (how !== 'fault') expect(report?.ok, 'the dry run was wrong').toBe(ok);
      if (report?.ok) copyAreas(s.world, twin.world);
    }
    if (ok && (how === 'reload' || how === 'restart')) files = edited;
    expect(
      Object.fromEntries([...s.world.atlas.areas].map(([id, { source }]) => [`${id}.yaml`, source.fingerprint])),
    ).toEqual(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, fingerprintOf(Buffer.from(text))])),
    );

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
  { timeout: 60_000 + RUNS * 5000 },
  async () => {
    const seed = fc.noShrink(fc.noBias(fc.nat()));
    const round = fc.record({
      deeds: seed,
      changes: fc.array(seed, { minLength: 1, maxLength: 3 }),
      how: fc.noBias(fc.constantFrom('reload', 'reload', 'reload', 'restart', 'dry run', 'fault')),
    });
    const outcomes = new Set();
    const folder = temporaryFolder();
    for (const [name, text] of Object.entries(FIRST_FILES)) writeFileSync(join(folder, name), text);
    const reader = readerOf({ paths: [folder], plugins: [] });
    const { changed: areas } = await reader({ loaded: new Map() });
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.array(round, { minLength: 1, maxLength: 10, size: 'max' })), (rounds) =>
        play(rounds, { folder, reader, areas, outcomes }),
      ),
      { seed: SEED, numRuns: RUNS, includeErrorInReport: true },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['reload', 'restart', 'dry run', 'fault', 'refused']));
  },
);
