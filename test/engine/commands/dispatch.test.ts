import { describe, expect, test } from 'vitest';
import { command, refuse, Vocabulary } from '../../../server/engine/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { HALL, scene } from '../../support/scene.ts';
import { ARMOURY } from './armoury.ts';

const saying = (verb, text, more = {}) =>
  command({ syntax: verb, help: 'For a test.', run: ({ world, actor }) => world.reply(actor, text), ...more });
const withCommands = (...commands) => ({ features: [{ name: 'test', commands }] });

describe('words', () => {
  test('an abbreviation goes to the first command it fits, but an exact word beats it', async () => {
    const [ada] = (await scene(HALL, withCommands(saying('inv', 'Mine.')))).cast('Ada');
    expect(ada.asks('in')).toBe('You are not carrying anything.');
    expect(ada.asks('inv')).toBe('Mine.');
    expect(ada.asks('LOO')).toMatch(/^The Hall/);
  });

  test('an unknown word gets a guess, but never at a command that is not for that player', async () => {
    const [ada, admin] = (await scene()).cast('Ada', 'Admin');
    expect(ada.asks('invnetory')).toBe('There is no command "invnetory". Did you mean "inventory"?');
    expect(ada.asks('pugre')).toBe('There is no command "pugre". Type "help" for a list.');
    expect(admin.asks('pugre')).toContain('Did you mean "purge"?');
  });

  test('a word declared twice in a scope fails at start-up', () => {
    const twice = /"zap" is declared twice/;
    const clash = [saying('zap', ''), saying('zip', '', { aliases: ['zap'] })];
    expect(() => standardRules([{ name: 'test', commands: clash }])).toThrow(twice);
    expect(() => standardRules([{ name: 'test', realms: [{ name: 'dream', commands: clash }] }])).toThrow(twice);
    expect(() => standardRules([{ name: 'test', commands: [saying('look', '')] }])).toThrow(/"look"/);
  });
});

describe('layers', () => {
  const ORDER = ['table', 'realm', 'things', 'core', 'socials', 'fallback'];

  function layered(layers, verbs) {
    const commandsOf = (layer) => (layers.includes(layer) ? verbs.map((verb) => saying(verb, layer)) : []);
    const verbSources = ['fallback', 'socials', 'things', 'table'].map((layer) => {
      const vocabulary = new Vocabulary(commandsOf(layer));
      return { layer, vocabulary: () => vocabulary };
    });
    const realms = [{ name: 'dream', commands: commandsOf('realm'), showPlace() {} }];
    const feature = { name: 'test', commands: commandsOf('core'), realms, verbSources };
    return scene(`realm: dream\n${HALL}`, { features: [feature] });
  }

  test.each(ORDER)('%s comes before all later ones', async (layer) => {
    const [ada] = (await layered(ORDER.slice(ORDER.indexOf(layer)), ['zigzag'])).cast('Ada');
    expect([ada.asks('zigzag'), ada.asks('zig')]).toEqual([layer, layer]);
  });

  test("a later layer's exact word beats an earlier layer's abbreviation", async () => {
    const [ada] = (await layered(['table'], ['inventory-check', 'nudge'])).cast('Ada');
    expect(ada.asks('inventory')).toBe('You are not carrying anything.');
    ada.types('n');
    expect(ada.entity.place).toBe('test:yard');
  });

  test('aliases and abbreviations follow a verb that is taken over', async () => {
    const [ada] = (await layered(['realm'], ['north', 'get'])).cast('Ada');
    expect(['n', 'take', 'ta'].map((line) => ada.asks(line))).toEqual(['realm', 'realm', 'realm']);
  });

  test.each(['table', 'realm'])("a %s never shadows the essential words or the staff's", async (layer) => {
    const words = ['say', 'help', 'config', 'home', 'goto', 'stat', 'load', 'purge'];
    const [ada, admin] = (await layered([layer], words)).cast('Ada', 'Admin');
    expect(words.filter((word) => admin.asks(word) === layer)).toEqual([]);
    expect(ada.asks('load')).toBe(layer);
  });
});

describe('all or nothing', () => {
  const grab = (ending) =>
    command({
      syntax: 'snatch <thing:lying>',
      help: 'For a test.',
      run({ world, actor, thing }) {
        world.move(thing, actor);
        world.tell('{Actor} {snatch} {thing}.', { actor, thing });
        return ending();
      },
    });
  const bug = () => {
    throw new Error('A bug');
  };

  test.each([[['snatch nail']], [['snatch sword', '1']]])(
    'a throw in %s is undone and apologised for',
    async (lines) => {
      const s = await scene(ARMOURY, { ...withCommands(grab(bug)), allowFaults: true });
      const [ada, bo] = s.cast('Ada', 'Bo');
      expect(ada.asks(...lines)).toMatch(/^Sorry, .* Nothing was changed.*$/);
      bo.sees();
      expect(s.faults).toEqual([new Error('A bug')]);
      expect(ada.prompt).toBe('> ');
      await s.restart();
      expect(ada.asks('i')).toBe('You are not carrying anything.');
    },
  );

  test('a refusal is undone too', async () => {
    const [ada, bo] = (await scene(ARMOURY, withCommands(grab(() => refuse('No.'))))).cast('Ada', 'Bo');
    ada.types('snatch nail', 'i');
    ada.sees('No.', 'You are not carrying anything.');
    bo.sees();
  });
});

describe('odd input', () => {
  const NAMING = ['', 'get ', 'look ', 'open ', 'go ', 'drop ', 'goto ', 'load ', 'stat '];

  test.each(['{actor}', '{{braces}}', '<red>hot</red>', '$&', '__proto__', 'constructor', '🙂'])(
    '%s stays text',
    async (typed) => {
      const [admin] = (await scene(ARMOURY)).cast('Admin');
      for (const verb of NAMING) {
        const [reply, ...more] = admin.types(verb + typed).views();
        expect(reply.text.map((span) => span.text).join('')).toContain(`"${typed}"`);
        expect(reply.text.filter((span) => span.colour)).toEqual([]);
        expect(more).toEqual([]);
      }
    },
  );

  test('an empty line does nothing', async () => {
    const [ada] = (await scene()).cast('Ada');
    ada.types('', '   ').sees();
  });

  test.each(['z', 'coin ', 'to ', '"a ', '9'])('2,000 characters of "%s" get a short answer', async (piece) => {
    const [admin] = (await scene(ARMOURY)).cast('Admin');
    for (const verb of [...NAMING, 'give ', 'put ', 'unlock ', 'enter ']) {
      expect(admin.asks((verb + piece.repeat(2000)).slice(0, 2000))).toMatch(/^.{1,200}$/);
    }
  });
});
