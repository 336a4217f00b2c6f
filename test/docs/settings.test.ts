import { expect, test } from 'vitest';
import { gatewaySettings } from '../../server/cli/settings/gateway.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { runtimeSettings } from '../../server/runtime/settings.ts';
import { PAGES, textOf } from './pages.ts';

const keys = [...standardRules().settings, ...runtimeSettings, ...gatewaySettings].map(({ key }) => key);

const tableRows = PAGES.flatMap((page) => textOf(page).match(/^\|.*/gm) ?? []);

test('every setting is named in a table of the docs', () => {
  expect(keys).toContain('limits.connections');
  expect(keys.filter((key) => !tableRows.some((row) => row.includes(`\`${key}\``)))).toEqual([]);
});
