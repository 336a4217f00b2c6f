import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workshopOn, WREN } from '../../support/workshop.ts';

const MILL = `# The mill.
name: The Mill
rooms:
  - id: yard # Outside.
    name: The Yard
    description: Cobbles.
`;
const WORLD = { 'mill.yaml': MILL, 'pond.yaml': MILL.replace('Mill', 'Pond') };
const rename = (value) => [{ op: 'set', kind: 'room', label: 'yard', key: 'name', value }];
const editing = (edits) => ({ action: 'edit', edits, summary: 'renamed' });
const grant = { action: 'grant', area: 'mill', builder: 'Wren' };

test('an edit is written with its comments, shows at once, and has a history and an undo', async () => {
  const { ask, read, world, audited } = await workshopOn(WORLD);
  await ask(grant);
  expect(await ask(editing({ mill: rename('The Court') }), WREN)).toMatchObject({ ok: true });
  expect(read('mill.yaml')).toBe(MILL.replace('The Yard', 'The Court'));
  expect(world.atlas.rooms.get('mill:yard').name).toBe('The Court');
  const { versions } = await ask({ action: 'history', area: 'Mill' });
  expect(versions).toContainEqual(expect.objectContaining({ who: 'Wren', summary: 'renamed' }));
  expect((await ask({ action: 'diff', area: 'mill' })).lines.join('\n')).toContain('The Court');
  expect(await ask({ action: 'undo', area: 'mill' }, WREN)).toMatchObject({ ok: true });
  expect(read('mill.yaml')).toBe(MILL);
  await ask({ action: 'reload', dryRun: true });
  expect(audited).toEqual([
    'the console | grant | mill, Wren: done',
    'Wren | edit | mill: renamed: done',
    'Wren | undo | mill: done',
    'the console | preview | all areas: done',
  ]);
});

test('a builder changes only what is granted, and a player can ask nothing', async () => {
  const { ask, read, audited } = await workshopOn(WORLD);
  const { fingerprint } = (await ask({ action: 'source', area: 'pond' }, WREN)).source;
  await ask(grant);
  const forbidden = [
    editing({ mill: rename('A'), pond: rename('B') }),
    { action: 'save', area: 'pond', text: MILL, fingerprint },
    ...['undo', 'adopt', 'publish'].map((action) => ({ action, area: 'pond' })),
  ];
  for (const request of forbidden) expect((await ask(request, WREN)).lines[0]).toContain('not been granted');
  expect(audited.filter((entry) => entry.includes('refused'))).toHaveLength(forbidden.length);
  expect((await ask({ ...grant, area: 'pond' }, WREN)).ok).toBe(false);
  const moveStart = editing({ mill: [{ op: 'setArea', key: 'startsWorld', value: 'yes' }] });
  expect((await ask(moveStart, WREN)).lines[0]).toContain('Only an admin');
  expect((await ask({ action: 'areas' }, WREN)).areas).toMatchObject([
    { mayEdit: true, grantedTo: ['Wren'] },
    { mayEdit: false, grantedTo: [] },
  ]);
  await ask({ ...grant, action: 'revoke' });
  expect((await ask(editing({ mill: rename('A') }), WREN)).ok).toBe(false);
  expect([read('mill.yaml'), read('pond.yaml')]).toEqual(Object.values(WORLD));
  expect((await ask({ action: 'plan', area: 'mill' }, WREN)).rooms).toHaveLength(1);
  expect((await ask({ action: 'plan', area: 'mill' }, { name: 'Pip', role: 'player' })).ok).toBe(false);
});

test.each([
  ['startsWorld', 'Only an admin'],
  ['draft', 'area publish mill'],
])("a builder cannot undo an admin's %s", async (key, why) => {
  const { ask, read } = await workshopOn(WORLD);
  await ask(grant);
  await ask(editing({ mill: [{ op: 'setArea', key, value: true }] }));
  expect((await ask({ action: 'undo', area: 'mill' }, WREN)).lines[0]).toContain(why);
  expect(read('mill.yaml')).toContain(`${key}: true`);
  await ask({ action: 'undo', area: 'mill' });
  expect(read('mill.yaml')).toBe(MILL);
});

test('edits that come together are both kept, and a file keeps its line ends and mark', async () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const { ask, read } = await workshopOn({ 'mill.yaml': saved(MILL) });
  const retitle = [{ op: 'setArea', key: 'name', value: 'The Forge' }];
  await Promise.all([ask(editing({ mill: rename('The Court') })), ask(editing({ mill: retitle }))]);
  expect(read('mill.yaml')).toBe(saved(MILL.replace('The Yard', 'The Court').replace('The Mill', 'The Forge')));
});

test('a file that has changed on disk is never overwritten', async () => {
  const { ask, read, write } = await workshopOn(WORLD);
  const { fingerprint } = (await ask({ action: 'source', area: 'mill' })).source;
  const theirs = MILL.replace('Cobbles', 'Mud');
  write('mill.yaml', theirs);
  expect((await ask(editing({ mill: rename('A') }))).lines[0]).toContain('has changed on disk');
  expect((await ask({ action: 'save', area: 'mill', text: MILL, fingerprint })).ok).toBe(false);
  expect(read('mill.yaml')).toBe(theirs);
});

test('a preview gives problems by line and writes nothing, and a save gives the next fingerprint', async () => {
  const { ask, read, world } = await workshopOn(WORLD);
  const preview = (text) => ask({ action: 'preview', area: 'mill', text });
  const lost = `${MILL}    exits: { north: nowhere }\n`;
  expect((await preview(lost)).problems).toMatchObject([{ line: 7 }]);
  expect(await preview(`${MILL}  oops: [\n`)).toMatchObject({ ok: false, problems: [{ severity: 'error' }] });
  const text = MILL.replace('Cobbles', 'Mud');
  expect((await preview(text)).lines.join('\n')).toContain('1 room changed');
  expect([read('mill.yaml'), world.atlas.rooms.get('mill:yard').description]).toEqual([MILL, 'Cobbles.']);
  const { fingerprint } = (await ask({ action: 'source', area: 'mill' })).source;
  const { source } = await ask({ action: 'save', area: 'mill', text, fingerprint });
  expect(source).toEqual((await ask({ action: 'source', area: 'mill' })).source);
  expect(read('mill.yaml')).toBe(text);
});

test('the list of areas shows the problems that the files have now', async () => {
  const { ask, write } = await workshopOn({ 'mill.yaml': MILL });
  expect((await ask({ action: 'areas' })).areas).toMatchObject([{ id: 'mill', rooms: 1, players: 1, problems: [] }]);
  write('mill.yaml', `${MILL}    exits: { north: nowhere }\n`);
  expect((await ask({ action: 'areas' })).areas[0].problems).toContainEqual(expect.objectContaining({ line: 7 }));
});

test("no link or list leads out of the world's folder", async () => {
  const outside = { '../far.yaml': MILL, '../near.yaml': MILL };
  const { ask, read, folder } = await workshopOn({ ...WORLD, ...outside, 'area.lst': 'mill.yaml\n../far.yaml\n$\n' });
  rmSync(join(folder, 'mill.yaml'));
  symlinkSync(join(folder, '../near.yaml'), join(folder, 'mill.yaml'));
  for (const area of ['mill', 'far']) {
    const requests = [
      editing({ [area]: rename('A') }),
      ...['source', 'undo', 'adopt'].map((action) => ({ action, area })),
    ];
    for (const request of requests) expect((await ask(request)).lines[0]).toContain("not in the world's folder");
  }
  expect((await ask({ action: 'source', area: '../far' })).ok).toBe(false);
  expect([read('../far.yaml'), read('../near.yaml')]).toEqual([MILL, MILL]);
});
