import { describe, expect, test } from 'vitest';
import { availableCommands, command } from '../../../server/engine/index.ts';
import { greetingOf } from '../../../server/features/help/index.ts';
import { plain } from '../../../server/protocol/text.ts';
import { HALL, scene } from '../../support/scene.ts';

const FILES = {
  'abbey.yaml': `
name: The Abbey
credits: Built by the monks
rooms: [{ id: nave, name: The Nave }]
help:
  - { keywords: [map], text: The abbey's map. }
  - { keywords: [greeting], text: Peace be with you. }
  - { keywords: [founders, credits], text: With thanks to the founders. }
  - { keywords: [diku], text: And to those before them. }
`,
  'test.yaml': `${HALL}
startsWorld: true
help:
  - { keywords: [map], text: The hall's map. }
  - { keywords: [magic missile, bolt], text: It never misses. }
  - { keywords: [say], text: Another server's say. }
  - { keywords: [vault], text: Behind the clock., level: 52 }
  - { keywords: [hero], text: Nearly there., level: 51 }
  - { keywords: [greeting], text: Come in. }
`,
};

async function reader(options) {
  return (await scene(FILES, options)).cast('Ada')[0];
}

function listedBy(player) {
  player.read();
  const lists = player
    .types('help commands')
    .views()
    .filter(({ kind }) => kind === 'list');
  return lists.flatMap(({ items }) => items.map((item) => plain(item).split(':')[0]));
}

describe('the commands', () => {
  test("are listed by group on one screen, without the socials or the staff's", async () => {
    const [ada, admin] = (await scene()).cast('Ada', 'Admin');
    const lines = ada.asks('help').split('\n');
    expect(lines).toContainEqual(expect.stringMatching(/^ {2}Talking: say, /));
    expect(lines.reduce((rows, line) => rows + Math.ceil(line.length / 75), 0)).toBeLessThan(23);
    expect(listedBy(ada)).not.toContain('smile');
    expect(listedBy(ada)).not.toContain('goto');
    expect(listedBy(admin)).toContain('goto');
    expect(ada.asks('help goto')).toMatch(/^There is no help/);
  });

  test("are explained from their declarations, a plugin's too", async () => {
    const knit = command({
      syntax: 'knit <wool:carried>',
      aliases: ['purl'],
      group: 'Crafts',
      help: 'Make a scarf. It takes ages.',
      run() {},
    });
    const ada = await reader({ features: [{ name: 'crafts', commands: [knit] }] });
    const page = [
      'Help: knit',
      'Type: knit WOOL',
      'Make a scarf. It takes ages.',
      'In place of "knit" you can type "purl".',
    ];
    for (const word of ['knit', 'PURL', 'kni']) ada.types(`help ${word}`).sees(...page);
    ada.types('help crafts').sees('Crafts:', '  knit: Make a scarf.');
    expect(ada.asks('help commands')).toContain('knit: Make a scarf.');
  });

  test('each have help, and answer without a fault', { timeout: 30_000 }, async () => {
    const verbs = listedBy((await scene()).cast('Admin')[0]);
    expect(verbs).toEqual(expect.arrayContaining(['look', 'north', 'get', 'say', 'config']));
    for (const verb of verbs) {
      const s = await scene(`${HALL}objects: [{ id: lamp, name: a lamp }]`);
      const [admin] = s.cast('Admin', 'Bob');
      const { help, group } = availableCommands(s.world, admin.entity).find(
        (found) => found.command.verb === verb,
      ).command;
      expect(help, verb).toMatch(/^[A-Z].+[.?!]"?$/s);
      expect(group, verb).toBeDefined();
      expect(admin.asks(`help ${verb}`)).toContain(`Help: ${verb}\nType: `);
      for (const rest of ['', 'bob', 'lamp', 'north', 'all', 'me', '1', 'lamp bob']) {
        expect(admin.asks('load lamp', `${verb} ${rest}`), `${verb} ${rest}`).not.toMatch(/^$|^There is no command/);
      }
    }
  });
});

describe('a page', () => {
  test.each(['magic missile', "'magic missile'", 'MAG   mis', 'magic m', 'bolt'])('is found by %s', async (words) => {
    (await reader()).types(`help ${words}`).sees('Help: magic missile, bolt', 'It never misses.');
  });

  test('is offered when an abbreviation or a slip could mean it', async () => {
    const ada = await reader();
    expect(ada.asks('help ma')).toMatch(/You may also have meant .*"magic missile"/);
    expect(ada.asks('help blot')).toBe('There is no help on "blot". Did you mean "bolt"?');
    expect(ada.asks('help {zzz}')).toMatch(/^There is no help on "\{zzz\}"\. Type "help"/);
  });

  test("of the reader's own area comes first", async () => {
    const ada = await reader();
    expect(ada.asks('help map')).toMatch(/hall's map.*abbey's map/s);
    expect(ada.goesTo('abbey').asks('help map')).toMatch(/abbey's map.*hall's map/s);
  });

  test('follows the command of the same word', async () => {
    expect((await reader()).asks('help say')).toMatch(/^Help: say\nType: say WORDS.*Another server's say\.$/s);
  });

  test('from level 52 up is for staff, in the list of topics too', async () => {
    const [ada, admin] = (await scene(FILES)).cast('Ada', 'Admin');
    for (const words of ['vault', 'vau', 'valut', 'topics'])
      expect(ada.asks(`help ${words}`)).not.toMatch(/clock|mean "vault|, vault/);
    expect(ada.asks('help hero')).toContain('Nearly there.');
    expect(ada.asks('help topics')).toContain('magic missile, map');
    expect(admin.asks('help vault')).toContain('Behind the clock.');
    expect(admin.asks('help topics')).toContain('vault');
  });
});

test("credits names the areas' makers and shows the world's own page", async () => {
  expect((await reader()).asks('credits')).toMatch(
    /The Abbey: Built by the monks\n.*the founders\.\n.*those before them\.$/s,
  );
});

test('the greeting is that of the area where play starts, if there is one', async () => {
  expect(greetingOf((await scene(FILES)).world)).toBe('Come in.');
  expect(greetingOf((await scene({ ...FILES, 'test.yaml': `${HALL}startsWorld: true` })).world)).toBe(
    'Peace be with you.',
  );
  expect(greetingOf((await scene()).world)).toBeUndefined();
});
