import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readSettings } from '../../server/cli/settings/config.ts';
import { PLAIN_DISPLAY, renderView } from '../../server/render/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { Solo } from '../../server/runtime/solo.ts';
import { newcomer } from '../areas/world.ts';
import { folderOf, read } from '../formats/reading.ts';
import { verdictOn } from '../runtime/walkthroughs/testing.ts';
import { examples, ROOT, textOf } from './pages.ts';

const rules = standardRules();
const SETTINGS_PAGES = ['docs/settings.md', 'docs/hosting.md'];
/** Their YAML is not an area: the last is Prometheus's, and the others have tests of their own. */
const OTHER_YAML = [...SETTINGS_PAGES, 'docs/mine.md', 'docs/plugins.md', 'docs/spreadsheet.md', 'docs/metrics.md'];

test.each(examples('walkthrough'))('the walkthrough at $where plays as written', async ({ yamlBefore, code }) => {
  expect(yamlBefore).toBeDefined();
  const { passed, lines } = await verdictOn(code, { area: yamlBefore });
  expect(passed, lines.join('\n')).toBe(true);
});

test.each(examples('yaml').filter(({ page }) => !OTHER_YAML.includes(page)))(
  'the area at $where loads without a problem',
  async ({ code }) => expect((await read({ 'example.yaml': code }, rules)).said).toEqual([]),
);

test.each(SETTINGS_PAGES.flatMap((page) => examples('yaml', page)))(
  'the settings at $where are taken',
  async ({ code }) => {
    const { settings } = await readSettings({ config: join(folderOf({ 'mudwright.yaml': code }), 'mudwright.yaml') });
    expect(settings).not.toEqual({});
  },
);

test("the mine's collection can stand in the bundled mine", async () => {
  const area = parse(textOf('areas/mine.yaml'));
  const [collection] = parse(examples('yaml', 'docs/mine.md')[0].code).collections;
  area.mine.collections = [...area.mine.collections.filter(({ id }) => id !== collection.id), collection];
  expect((await read({ 'mine.yaml': stringify(area) }, rules)).said).toEqual([]);
});

test.each(examples('transcript'))(
  'the transcript at $where is what a newcomer reads in 80 columns',
  async ({ code }) => {
    const [ada] = await newcomer();
    const display = { ...PLAIN_DISPLAY, width: 80 };
    const played = code.match(/(?<=^> ).*/gm).flatMap((line) => [
      `${ada.prompt}${line}`,
      ...ada
        .types(line)
        .views()
        .flatMap((view) => renderView(view, display)),
    ]);
    expect(played.join('\n')).toBe(code.trimEnd());
  },
);

test('the building tutorial, typed as it stands, makes a garden and publishes the caves', async () => {
  const folder = folderOf({});
  cpSync(new URL('examples/starter/lighthouse.yaml', ROOT), join(folder, 'lighthouse.yaml'));
  const onFault = (error) => expect.fail(String(error));
  const { solo } = await Solo.start({ paths: [folder], settings: {}, plugins: [], seed: 1, role: 'admin', onFault });
  for (const { code } of examples('text', 'docs/building.md')) {
    for (const line of code.trimEnd().split('\n')) await solo.type(line);
  }
  const [lighthouse, caves] = ['lighthouse', 'caves'].map((id) =>
    parse(readFileSync(join(folder, `${id}.yaml`), 'utf8')),
  );
  expect(lighthouse.rooms.at(-1)).toMatchObject({
    description: expect.stringMatching(/^Six cabbages/),
    details: { cabbages: 'They have seen worse.' },
    objects: ['spade'],
  });
  expect(caves.rooms).toMatchObject([{ name: 'The Cave Mouth', exits: { up: 'lighthouse:jetty' } }]);
  expect(caves.draft).toBeFalsy();
});
