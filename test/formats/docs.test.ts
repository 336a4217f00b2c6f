import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standardRules } from '../../server/runtime/rules.ts';
import { read } from './reading.ts';

const page = readFileSync(new URL('../../docs/areas.md', import.meta.url), 'utf8');
const examples = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);

test.each([
  ['yaml', 'native'],
  ['colon', 'colon'],
])('the %s examples of docs/areas.md load without a problem', async (language, format) => {
  expect(examples(language)).not.toEqual([]);
  for (const text of examples(language)) {
    expect(await read({ example: text }, standardRules())).toMatchObject({ said: [], areas: [{ source: { format } }] });
  }
});

test('the map and rules of docs/spreadsheet.md load without a problem', async () => {
  const tutorial = readFileSync(new URL('../../docs/spreadsheet.md', import.meta.url), 'utf8');
  const rows = tutorial.match(/^\| \d +\| `.*/gm).map((row) => row.match(/`.*?`/g).join('\t').replaceAll('`', ''));
  const files = { 'map.csv': rows.join('\n'), 'map.rules.yaml': /^```yaml\n([^]*?)^```/m.exec(tutorial)[1] };
  const { said, area } = await read(files, standardRules());
  expect(said).toEqual([]);
  expect(area).toMatchObject({ name: 'The Glade', start: 'map:a2', rooms: { length: 7 } });
});
