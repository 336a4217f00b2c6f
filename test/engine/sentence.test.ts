import { expect, test } from 'vitest';
import { literally, phrase } from '../../server/engine/sentence.ts';
import { plain } from '../../server/protocol/text.ts';

const CAST = { actor: ['Ada', 'she'], target: ['Bo', 'they'], item: ['a lamp', 'it'] };

function worded(template, viewer?, voice = 'second-person', more = {}) {
  const people = Object.entries(CAST).map(([slot, [name, pronouns]], id) => [
    slot,
    { id, name, pronouns, isViewer: slot === viewer },
  ]);
  return plain(phrase(template, new Map([...people, ...Object.entries(more)]), voice));
}

test.each([
  ['{Actor} {give} {item} to {target}.', 'actor', 'You give a lamp to Bo.'],
  ['{Actor} {give} {item} to {target}.', 'target', 'Ada gives a lamp to you.'],
  ['{Actor} {give} {item} to {target}.', undefined, 'Ada gives a lamp to Bo.'],
  ['{Actor} {are} here and {have} {item}.', undefined, 'Ada is here and has a lamp.'],
  ['{Actor} {try}, {push}, {go} and {play}.', undefined, 'Ada tries, pushes, goes and plays.'],
  ['{Actor} {pat} {actor} on {actor:their} back.', undefined, 'Ada pats herself on her back.'],
  ['{Actor} {pat} {actor} on {actor:their} back.', 'actor', 'You pat yourself on your back.'],
  ["{Actor} {shake} {target's} hand, and {target:they} {smile}.", undefined, "Ada shakes Bo's hand, and they smile."],
  ["{Actor} {shake} {target's} hand.", 'target', 'Ada shakes your hand.'],
  ['{Item} {are} closed. {Actor} {sigh}.', 'actor', 'A lamp is closed. You sigh.'],
  ['Hail {actor:name}!', 'actor', 'Hail Ada!'],
  ['{Actor} {constructor}.', undefined, 'Ada constructors.'],
])('%s, seen by %s', (template, viewer, expected) => {
  expect(worded(template, viewer)).toBe(expected);
});

test('the first person is only for the viewer', () => {
  const template = '{Actor} {are} waving to {target}.';
  expect(worded(template, 'actor', 'first-person')).toBe('I am waving to Bo.');
  expect(worded(template, 'target', 'first-person')).toBe('Ada is waving to me.');
});

test('what fills a slot is never read as a template', () => {
  expect(worded('{Actor} {say} "{words}"', undefined, undefined, { words: '{target} {{' })).toBe(
    'Ada says "{target} {{"',
  );
  expect(worded(literally('{actor} {{'))).toBe('{actor} {{');
});

test("a template's colour reaches what fills it", () => {
  const spans = phrase([{ text: 'Mind {what}', colour: 'red' }], new Map([['what', 'the step']]), 'second-person');
  expect(spans).toEqual([
    { text: 'Mind ', colour: 'red' },
    { text: 'the step', colour: 'red' },
  ]);
});
