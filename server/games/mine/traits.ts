import { trait } from '../../engine/index.ts';
import { faultsIn, mineSchema } from './rules/index.ts';

export const MINE_REALM = 'mine';

export const mineTrait = trait({
  name: 'mine',
  on: ['area'],
  schema: mineSchema,
  check(data, { area, report }) {
    for (const { path, message } of faultsIn(data)) report('error', path, message);
    if (area.realm !== MINE_REALM) report('error', [], `An area with a mine must also say "realm: ${MINE_REALM}".`);
    if (area.rooms.length !== 1) report('error', [], 'An area with a mine must have exactly one room.');
  },
});
