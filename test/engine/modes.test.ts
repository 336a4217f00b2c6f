import { test } from 'vitest';
import { connect, mode } from '../../server/engine/index.ts';
import { scene } from '../support/scene.ts';
import { z } from 'zod';

test('a mode that the new code lacks is closed, and its player is told', async () => {
  const { world, join } = await scene();
  const ada = join('Ada');
  mode({ name: 'gone', schema: z.literal(true), prompt: () => ({ text: '? ' }), input() {} }).open(
    world,
    ada.entity,
    true,
  );
  ada.read();
  connect(world, ada.entity, 'reattach');
  ada.sees(/menu or editor .* has been closed/);
  connect(world, ada.entity, 'reattach');
  ada.sees();
});
