import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { travelled } from '../../../server/engine/index.ts';
import { doorState } from '../../../server/features/doors/index.ts';
import { exitsOf, targetOf } from '../../../server/features/movement/index.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';

describeWithCorpus('the stock city', () => {
  test('its mayor walks by real exits to both gates and home', async () => {
    const steps = [];
    const listener = travelled.listen((world, { actor, from, to }) => {
      if (actor.def !== 'midgaard:3143') return;
      const exits = exitsOf(world, world.atlas.rooms.get(from));
      const gates = exits.filter(({ keywords }) => keywords?.includes('gate'));
      steps.push({
        to: to.id,
        walked: exits.some((exit) => targetOf(world, exit) === to),
        gates: gates.map(({ direction }) => `${direction} ${doorState(world, world.atlas.rooms.get(from), direction)}`),
      });
    });
    const files = { 'midgaard.are': readFileSync(corpusPath('areas/rom24/midgaard.are')) };
    const s = await scene(files, { features: [{ name: 'watcher', listeners: [listener] }] });
    s.cast('Admin');
    s.wait(15 * 60);
    expect(steps.filter(({ walked }) => walked)).toHaveLength(28);
    expect(steps.flatMap(({ gates }) => gates)).toEqual(['west closed', 'east closed']);
    expect(steps.at(-1).to).toBe('midgaard:3138');
  });
});
