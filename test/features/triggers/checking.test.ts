import { expect, test } from 'vitest';
import { readAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';

const SOUND = `playerFlags: [rung]
quests:
  - id: bells
    name: Bells
    notes:
      - { if: { finished: bells }, text: Done. }
hints:
  - { if: { in: belfry }, steps: [Ring.] }
triggers:
  - { on: timer, name: echo, do: { tell: Dong. } }
rooms:
  - id: belfry
    name: Belfry
    descriptions:
      - { if: { here: ringer }, add: Busy. }
objects:
  - id: mallet
    name: a mallet
    triggers:
      - on: use
        target: ringer
        if:
          any:
            - not: { flag: rung }
        do:
          - announce: '{Actor} {swing} {thing}.'
          - if: { has: mallet }
            do:
              - start: { timer: echo, seconds: 3 }
              - move: belfry
creatures:
  - id: ringer
    name: the ringer
    conversation:
      topics:
        - ask: Hello.
          topics:
            - ask: More.
              once: rung
              do: [begin: bells, give: mallet]
`;

async function problemsOf(text) {
  const { problems } = await readAreas([{ name: 'a.yaml', bytes: Buffer.from(text) }], standardRules());
  return problems;
}

test('the sample is sound', async () => expect(await problemsOf(SOUND)).toEqual([]));

test.each([
  ['finished: bells', 'finished: bels', /no quest "bels"\. Did you mean "bells"/],
  ['in: belfry', 'in: belfy', /no room "belfy"\. Did you mean "belfry"/],
  ['here: ringer', 'here: ringr', /no object or creature "ringr"/],
  ['add: Busy.', 'ad: Busy.', /"ad" is not a key/],
  ['on: use', 'on: uses', /Did you mean "use"/],
  ['on: use', 'on: give', /belongs on a creature/],
  ['target: ringer', 'item: mallet', /"item" has no meaning with "on: use"/],
  ['target: ringer', 'target: wringer', /Did you mean "ringer"/],
  ['flag: rung', 'flag: rang', /no flag "rang"\. Did you mean "rung"/],
  ['flag: rung', 'flga: rung', /Did you mean "flag"/],
  ['- announce:', '- anounce:', /Did you mean "announce"/],
  ['{Actor}', '{Acter}', /\{Acter\} stands for nothing/],
  ['{Actor}', '{Player}', /\{Player\} stands for nothing/],
  ['has: mallet', 'has: malet', /Did you mean "mallet"/],
  ['timer: echo', 'timer: ecko', /no timer "ecko"/],
  ['seconds: 3', 'seconds: soon', /must be a/],
  ['- move: belfry', '- { move: belfry, set: rung }', /just one effect/],
  ['- move: belfry', '- script: ring', /no script "ring"/],
  ['once: rung', 'once: asked', /no flag "asked"\. List it/],
  ['give: mallet]', 'give: ringer]', /no object "ringer"/],
  ['name: echo, do', 'every: 5, name: echo, do', /needs "name", and has no "every"/],
])('"%s" written as "%s" is an error on its line', async (right, wrong, message) => {
  const line = SOUND.slice(0, SOUND.indexOf(right)).split('\n').length;
  expect(await problemsOf(SOUND.replace(right, wrong))).toContainEqual({
    severity: 'error',
    file: 'a.yaml',
    line,
    message: expect.stringMatching(message),
  });
});

test('a story that removes what everyone sees gets a warning', async () => {
  const room = '{ id: a, name: A, creatures: [cat], triggers: [{ on: enter, do: { remove: cat } }] }';
  expect(await problemsOf(`realm: story\nrooms: [${room}]\ncreatures: [{ id: cat, name: a cat }]`)).toMatchObject([
    { severity: 'warning', line: 2, message: expect.stringContaining('cannot be removed') },
  ]);
});
