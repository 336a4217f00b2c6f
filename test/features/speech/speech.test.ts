import { describe, expect, test } from 'vitest';
import { said } from '../../../server/features/speech/index.ts';
import { HALL, scene } from '../../support/scene.ts';

/** Ada and Bob share the hall, and Cyd is in the yard. */
async function company(options) {
  const s = await scene(HALL, options);
  const [ada, bob, cyd] = s.cast('Ada', 'Bob', 'Cyd');
  cyd.goesTo('yard');
  s.forget();
  return { s, ada, bob, cyd };
}

describe('say', () => {
  test.each(['say Hello  there!', "'Hello  there!", "' Hello  there!", 'SAY Hello  there!'])(
    '%s reaches the room alone',
    async (line) => {
      const { ada, bob, cyd } = await company();
      expect(
        ada
          .types(line)
          .views()[0]
          .text.map(({ text }) => text)
          .join(''),
      ).toBe('You say, "Hello  there!"');
      bob.sees(/^Ada says, "Hello +there!"$/);
      cyd.sees();
    },
  );

  test('with nothing to say, it shows what to type', async () => {
    const { ada, bob } = await company();
    ada.types('say').sees('Type "say WORDS".');
    bob.sees();
  });

  test('a listener answers after the room has heard', async () => {
    const echo = said.listen((world, { actor, words }) => world.reply(actor, 'Echo: {words}', { words }));
    const { ada } = await company({ features: [{ name: 'echo', listeners: [echo] }] });
    ada.types('say boo').sees('You say, "boo"', 'Echo: boo');
  });
});

test.each([
  ['say', 'speech'],
  ['emote', 'emote'],
  ['tell bob', 'tell'],
  ['chat', 'chat'],
])('%s has its own topic, and what was typed stays text', async (verb, topic) => {
  const { ada, bob } = await company();
  const words = '{Actor} <red>{r "x" $n {{';
  ada.types(`${verb} ${words}`);
  const [view] = bob.views();
  expect(view.topic).toBe(topic);
  expect(view.text).toContainEqual({ text: words, role: 'speech' });
});

test('an emote reads the same to everyone in the room', async () => {
  const { ada, bob, cyd } = await company();
  ada.types('emote hums.', ':hops.', ":'s hat falls off.");
  for (const player of [ada, bob]) player.sees('Ada hums.', 'Ada hops.', "Ada's hat falls off.");
  cyd.sees();
});

describe('tell', () => {
  test('reaches one player anywhere', async () => {
    const { ada, bob, cyd } = await company();
    ada.types('tell cyd Come in').sees('You tell Cyd, "Come in"');
    cyd.sees('Ada tells you, "Come in"');
    bob.sees();
  });

  test('is refused for oneself, and for a player who has left', async () => {
    const { ada, cyd } = await company();
    cyd.leaves();
    expect(ada.asks('tell cyd hello')).toBe('Nobody called "cyd" is playing now.');
    expect(ada.asks('tell ada hello')).toMatch(/^You know that already/);
  });
});

describe('chat', () => {
  test('reaches everyone online', async () => {
    const { ada, bob, cyd } = await company();
    ada.types('chat off we go').sees('You chat, "off we go"');
    for (const player of [bob, cyd]) player.sees('Ada chats, "off we go"');
  });

  test('stays off through a restart, until it is turned on', async () => {
    const { s, ada, bob, cyd } = await company();
    cyd.types('chat off').sees(/^Chat is off/);
    await s.restart();
    cyd.types('chat anyone?').sees('Chat is off. Type "chat on" first.');
    ada.types('chat one');
    cyd.types('chat on');
    ada.types('chat two');
    cyd.sees('Chat is on.', 'Ada chats, "two"');
    bob.sees('Ada chats, "one"', 'Ada chats, "two"');
  });
});
