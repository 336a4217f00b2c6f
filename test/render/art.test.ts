import { expect, test } from 'vitest';
import { render } from './samples.ts';

const heard = (...lines) => render({ kind: 'page', text: lines.join('\n') }, { reader: true });

test('a sign is read without its frame', () => {
  const sign = ['+----------------+', '| Mind the step. |', '|  Shut at dusk  |', '+----------------+'];
  expect(heard('* * * NOTICE * * *', ...sign)).toEqual(['NOTICE', 'Mind the step.', 'Shut at dusk']);
});

test('a hand-drawn map becomes one line of its labels, and the prose round it stays', () => {
  const map = ['  Mill     Barn', '   |         \\', '   | Lane     Pond', '   |         |', ' Ford---Inn    | Well'];
  expect(heard('Someone has scratched a plan.', ...map, 'It is not to scale.')).toEqual([
    'Someone has scratched a plan.',
    'A drawing, with these words in it: Mill, Barn, Lane, Pond, Ford, Inn, Well.',
    'It is not to scale.',
  ]);
});

test.each([
  'Syntax: lamp on|off',
  'Bread and/or cheese',
  'north | south',
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
])('"%s" is no drawing', (line) => expect(heard(line, '', line)).toEqual([line, line]));

test('a room loses the ornaments of its name and of the things in it', () => {
  const objects = [{ ref: '#1', name: 'a rune', line: '-=-=- A rune glows. -=-=-' }];
  const room = { kind: 'room', name: '*** Vault ***', description: '', exits: [], entrances: [], characters: [] };
  expect(render({ ...room, objects }, { reader: true })).toEqual(['Vault', 'Exits: none', 'A rune glows.']);
});

test('a table says "not yet" before its heading', () => {
  const table = { kind: 'table', columns: ['Skill', 'Learnt'], rows: [['kick', 'not yet']] };
  expect(render(table, { reader: true })).toEqual(['Kick, not yet learnt.']);
});
