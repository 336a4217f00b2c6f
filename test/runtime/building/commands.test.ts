import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FARM, PORT, yard } from './yard.ts';

test('dig writes a room and both exits, keeps comments, and can be undone', async () => {
  const { ada, read, room } = await yard();
  expect(await ada('dig n old-shed')).toBe('You dig north to a new room, farm:old-shed. Its way back is south.');
  expect(room('farm', 'old-shed')).toEqual({ id: 'old-shed', name: 'Old Shed', exits: { south: 'yard' } });
  expect(read('farm.yaml')).toContain('- id: yard # where it all starts');
  expect(await ada('north')).toMatch(/^Old Shed\n+Exits: south/);
  expect(await ada('area history')).toMatch(/Ada.*dig north from farm:yard to farm:old-shed/);
  expect(await ada('area diff')).toContain('+    name: Old Shed');
  expect(await ada('config reader on', 'area diff')).toContain('Added: name: Old Shed');
  await ada('area undo');
  expect(read('farm.yaml')).toBe(FARM);
});

test('a slip is explained, and writes nothing', async () => {
  const { ada, wren, read } = await yard();
  for (const [line, answer] of [
    ['dig east barn', 'already leads to farm:lane'],
    ['dig north lane', '"link north lane"'],
    ['dig north a/b', 'cannot be a label'],
    ['dig sideways barn', 'not a direction'],
    ['dig north', 'Type "dig DIRECTION LABEL [NAME]"'],
    ['dig north The Big Hall', '"dig north hall The Big Hall"'],
    ['create object a red ball', '"create object ball a red ball"'],
    ['describe lamp It shines.', '"describe object lamp It shines."'],
    ['describe lamp', '"describe object lamp"'],
    ['set lamp cost 3', '"set object lamp cost 3"'],
    ['link north lnae', 'Did you mean "lane"?'],
    ['unlink up', 'no exit up'],
    ['set nmae Barn', 'Did you mean "name"?'],
    ['set object lamp', 'Type "set'],
    ['set object lamp cost lots', '"cost"'],
    ['set flags [dark', 'cannot be read'],
    ['set object chess name mine', 'built in'],
    ['delete room pier', 'If you mean port:pier'],
    ['delete room port:pier', 'only room'],
    ['create object lamp', 'already exists'],
    ['place lmap', 'Did you mean "lamp"?'],
    ['area histroy', 'Did you mean "history"?'],
    ['area new', '"area new ID [NAME]"'],
    ['reload --dryrun', '"--dry-run"'],
  ]) {
    expect(await ada(line), line).toContain(answer);
  }
  for (const line of ['dig north shed', 'describe']) expect(await wren(line)).toContain('granted');
  expect([read('farm.yaml'), read('port.yaml')]).toEqual([FARM, PORT]);
});

test('the room can be described in words that begin with a label, and the loss of the start is told', async () => {
  const { ada, room } = await yard();
  await ada('describe Lamp oil is everywhere.');
  expect(room('farm', 'yard').description).toBe('Lamp oil is everywhere.');
  await ada('describe room lamp oil, mostly');
  expect(room('farm', 'yard').description).toBe('lamp oil, mostly');
  expect(await ada('delete room yard')).toContain('The area began there');
});

test('link, unlink and delete reach across areas, all or nothing', async () => {
  const { ada, wren, read, room } = await yard();
  await ada('area grant Wren');
  expect(await wren('link south pier')).toMatch(/granted.*"link south pier oneway"/);
  expect(read('farm.yaml')).toBe(FARM);
  await wren('link south pier oneway');
  expect([room('farm', 'yard').exits.south, read('port.yaml')]).toEqual(['port:pier', PORT]);
  await ada('link south port');
  expect(room('port', 'pier').exits).toEqual({ north: 'farm:yard' });
  expect(await ada('at lane link south pier')).toContain('"link south pier oneway"');
  expect(await wren('unlink south')).toContain('"unlink south oneway"');
  await ada('unlink south');
  expect([read('farm.yaml'), read('port.yaml')]).toEqual([FARM, PORT]);
  await ada('at lane link up pier', 'delete room lane');
  expect([room('farm', 'lane'), room('farm', 'yard').exits, read('port.yaml')]).toEqual([undefined, undefined, PORT]);
});

test('things are made, set, placed, found and taken away', async () => {
  const { ada, data, room } = await yard();
  await ada('create mob owl', 'describe creature owl It blinks; slowly.', 'set creature owl level 3', 'place owl');
  await ada('set object lamp name No', 'set object lamp portable no', 'set obj lamp keywords [lamp, light]');
  expect(data('farm')).toMatchObject({
    creatures: [{ id: 'owl', name: 'an owl', description: 'It blinks; slowly.', level: 3 }],
    objects: [{ name: 'No', portable: false, keywords: ['lamp', 'light'] }],
  });
  expect(await ada('find owl')).toBe('Found 1:\n  creature farm:owl: an owl');
  expect(await ada('goto pier', 'where owl')).toBe('Found 1:\n  An owl (farm:owl): in The Yard (farm:yard)');
  await ada('goto yard', 'set exit east door gate', 'set exit east key lamp', 'set area name Home Farm');
  expect(room('farm', 'lane').exits.west).toEqual({ to: 'yard', door: 'gate', key: 'lamp' });
  await ada('unplace owl', 'unset description', 'delete object lamp');
  expect(room('farm', 'yard')).toEqual({ id: 'yard', name: 'The Yard', exits: { east: { to: 'lane', door: 'gate' } } });
  expect(data('farm').name).toBe('Home Farm');
});

test('the editor changes lines, and keeps them while the save is refused', async () => {
  const { ada, admin, room, write } = await yard();
  expect(await ada('describe')).toContain('1: Hens scratch about.');
  await ada('look; it is <red>mud.', '', 'Oops', '.undo', 'Geese {too}.', '.insert 1 Dawn.', '.delete 2');
  expect(await ada('.')).toMatch(/no <\/red>[^]*still in the editor/);
  write('farm.yaml', `${FARM}# by hand\n`);
  expect(await ada('.replace <red>/', '.')).toContain('still in the editor');
  await ada('.do reload', '.do describe Somebody was quicker.');
  expect(await ada('.')).toContain('It now says: Somebody was quicker.');
  expect(await ada('.')).toBe('The description of the room farm:yard is saved.');
  expect(room('farm', 'yard').description.trimEnd()).toBe('Dawn.\nlook; it is mud.\n\nGeese {too}.');
  await ada('describe', '.clear', 'Never mind.', '.cancel');
  expect(room('farm', 'yard').description).toContain('Dawn.');
  expect(admin.prompt).not.toContain('Line');
});

const OLD = `#AREA
old.are~
Old~
{ 1 5} Wren Old~
100 199

#ROOMS
#100
The Gate~
A gate.
~
0 0 0
S
#0

#$
`;

test('an old area is converted only after a yes, and the edit then follows', async () => {
  const { ada, admin, folder, room } = await yard({ 'old.are': OLD });
  await ada('dig north shed');
  expect(admin.prompt).toBe('Convert old? (yes or no)> ');
  expect(await ada('look')).toMatch(/not made\.\nThe Gate/);
  expect(await ada('describe', 'It creaks.', '.', 'no')).toContain('still in the editor');
  expect(existsSync(join(folder, 'old.yaml'))).toBe(false);
  expect(await ada('.', 'yes')).toMatch(/^Converted[^]*is saved\.$/);
  await ada('dig north shed');
  expect(room('old', 100)).toMatchObject({ description: expect.stringMatching(/^A gate.\nIt creaks./) });
  expect(await ada('north', 'south')).toContain('It creaks.');
});

test('the walk in "help building" works as it is written', async () => {
  const { wren, data, room } = await yard({ 'port.yaml': PORT });
  const help = await wren('help building');
  await wren(.../\n(area new[^]*?)\n\n/.exec(help)[1].split('\n'));
  expect(room('farm', 'shed')).toMatchObject({ objects: ['lamp'] });
  expect(data('farm').draft).toBeUndefined();
});

test('a dry run changes nothing', async () => {
  const { ada, write } = await yard();
  write('farm.yaml', FARM.replace('The Yard', 'The Pen'));
  expect(await ada('reload farm --dry-run')).toContain('1 room changed');
  expect(await ada('look')).toContain('The Yard');
  expect(await ada('reload', 'look')).toContain('The Pen');
});
