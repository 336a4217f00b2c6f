import { expect, test } from 'vitest';
import { availableCommands, command } from '../../../server/engine/index.ts';
import { makePet } from '../../../server/features/groups/index.ts';
import { muted } from '../../../server/features/speech/index.ts';
import { scene } from '../../support/scene.ts';

const RUDE = 'zqrude';
const AREA = `
name: Test
rooms:
  - id: hall
    name: The Hall
    description: A bare hall.
    objects: ['games:checkers']
    triggers: [{ on: verb, verb: chalk, do: [script: echo] }]
creatures:
  - { id: dog, name: a dog }
scripts:
  echo: announce('The wall says ' + words)
`;

const shout = command({
  syntax: 'bellow <words:text>',
  freeText: 'speech',
  help: "A plugin's, which knows nothing of mutes.",
  run: ({ world, actor, words }) => world.tell('{Actor} {bellow} {words}', { actor, words }),
});

async function pair() {
  const s = await scene(AREA, { features: [{ name: 'plugin', commands: [shout] }] });
  const [ada, bob] = s.cast('Ada', 'Bob');
  makePet(
    s.world,
    s.world.createMobile(s.world.atlas.mobiles.get('test:dog'), s.world.atlas.rooms.get('test:hall')),
    ada.entity,
  );
  bob.types('follow ada', 'tell ada hello');
  ada.types('group bob');
  const mute = () => s.world.set(muted, ada.entity, { by: 'Teacher', reason: '' });
  const reachesBob = (...lines) => {
    bob.views();
    ada.types(...lines);
    s.pulses(1);
    bob.types('look ada', 'mail read', 'note read', 'board pdn');
    return JSON.stringify(bob.views()).includes(RUDE);
  };
  return { s, ada, bob, mute, reachesBob };
}

const WAYS = [
  'say',
  "'",
  'emote',
  'tell bob',
  'reply',
  'gtell',
  'chat',
  'newbie',
  'mail bob',
  'description',
  'order dog say',
  'order all emote',
  'order dog mail bob',
  'chalk',
  'bellow',
].map((start) => [`${start} ${RUDE}`]);
WAYS.push(
  [`note write ${RUDE}`, 'text', '.'],
  [`alias x say ${RUDE}`, 'x'],
  [`board load [Black "${RUDE}"] 1. 11-15 *`],
);

test('each way of reaching others works, until its user is muted', async () => {
  const [free, silenced] = [await pair(), await pair()];
  silenced.mute();
  expect(WAYS.filter((lines) => silenced.reachesBob(...lines))).toEqual([]);
  expect(WAYS.filter((lines) => !free.reachesBob('description clear', ...lines))).toEqual([]);
});

test("no form of any command carries a muted player's words", async () => {
  const { s, ada, bob, mute } = await pair();
  mute();
  const forms = availableCommands(s.world, ada.entity).flatMap(({ command: each }) => each.forms);
  const lines = forms
    .filter(({ parts }) => parts.some(({ type }) => ['word', 'words', 'text'].includes(type)))
    .flatMap(({ verb, parts }) =>
      ['bob', RUDE].map((word) => {
        const fillings = { text: RUDE, words: RUDE, word, number: '1' };
        return [verb, ...parts.map((part) => part.words?.[0] ?? fillings[part.type] ?? 'bob')].join(' ');
      }),
    );
  expect(lines).toContain(`mail to bob ${RUDE}`);
  ada.types(...lines);
  expect(JSON.stringify(bob.types('look ada', 'mail', 'note list').views())).not.toContain(RUDE);
});

test('a mute hides a description and holds up a half-written note, but leaves reading and play', async () => {
  const { ada, bob, mute, reachesBob } = await pair();
  ada.types(`description ${RUDE}`, `note write ${RUDE}`, 'text');
  mute();
  expect(reachesBob('.', '.cancel')).toBe(false);
  expect(ada.asks('smile')).toContain('You are muted');
  bob.types('mail ada cheer up');
  for (const line of ['mail read', 'chat history', 'note list', 'board', 'order dog sit', 'prompt %h', 'sit'])
    expect(ada.asks(line)).not.toContain('muted');
});
