import { expect, test } from 'vitest';
import { completionsOf } from '../../../clients/web/src/input/completion.ts';
import { INITIAL_STATE, reduce } from '../../../clients/web/src/session/state.ts';

const facts = {
  words: { verbs: ['look', 'lock', 'get'] },
  here: { characters: [{ name: 'Lola' }], objects: [{ name: 'a brass lamp' }], exits: [{ direction: 'north' }] },
  items: { carried: [{ name: [{ text: 'the oil ' }, { text: 'Lamp' }] }], worn: [{ name: 'an écharpe' }] },
};

test.each([
  ['lo', ['look', 'lock']],
  ['look', []],
  ['', []],
  ['get ', []],
  ['get L', ['get Lola', 'get Lamp']],
  ['get th', []],
  ['remove é', ['remove écharpe']],
  ['open n', ['open north']],
  ['north;g', ['north;get']],
  ['help g', ['help get']],
])('"%s" is completed to %j', (line, completions) => {
  expect(completionsOf(line, facts)).toEqual(completions);
});

test.each(['register opensesame', ' REG opensesame', 'look; register opensesame', 'n;connect Ada opensesame;s'])(
  'the page keeps no password from "%s"',
  (text) => {
    const state = reduce({ ...INITIAL_STATE, player: 'Ada' }, { type: 'typed', text });
    expect(state.history).toEqual([]);
    expect(state.entries[0].echo).toMatch(/^\S.*\(password hidden\)$/);
    expect(JSON.stringify(state)).not.toContain('opensesame');
  },
);
