import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gatewaySettings } from '../../server/cli/settings/gateway.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { runtimeSettings } from '../../server/runtime/settings.ts';

const DOCS = new URL('../../docs/', import.meta.url);
const keys = [...standardRules().settings, ...runtimeSettings, ...gatewaySettings].map(({ key }) => key);

const tableRows = readdirSync(DOCS)
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => readFileSync(new URL(page, DOCS), 'utf8').match(/^\|.*/gm) ?? []);

test('every setting is named in a table of the docs', () => {
  expect(keys).toContain('limits.connections');
  expect(keys.filter((key) => !tableRows.some((row) => row.includes(`\`${key}\``)))).toEqual([]);
});
