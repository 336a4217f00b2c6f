import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { readSettings } from '../../server/cli/settings/config.ts';
import { examples, PAGES, ROOT, textOf } from './pages.ts';

// The entry is left out because importing it runs it.
const files = readdirSync(new URL('server/cli/', ROOT)).filter((file) => file.endsWith('.ts') && file !== 'main.ts');
const modules = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../server/cli/${file}`)));
const makers = modules.flatMap((module) => Object.entries(module)).filter(([name]) => /^[a-z]\w*Command$/.test(name));

function disarmed(command) {
  command.exitOverride().configureOutput({ writeErr() {} });
  command.commands.forEach(disarmed);
  return command.commands.length > 0 ? command : command.action(() => {});
}

/** Checks the words as the real command would, and does nothing. Gives the options. */
function parse(line) {
  const program = new Command('mudwright');
  for (const [, make] of makers) program.addCommand(make());
  const words = line.split(/ +/);
  disarmed(program).parse(words, { from: 'user' });
  return program.commands.find((command) => command.name() === words[0]).opts();
}

const lines = examples('sh').flatMap(({ where, code }) =>
  [...code.matchAll(/^(?:npx |sudo -u \w+ )?mudwright ([^#>\n]*)/gm)].map(([, line]) => ({ where, line: line.trim() })),
);

test.each(lines)('$where: mudwright $line', async ({ line }) => {
  await expect(readSettings({ set: parse(line).set })).resolves.toBeDefined();
});

test('a wrong option would be noticed', () => {
  expect(lines.length).toBeGreaterThan(30);
  expect(() => parse('account create Ada --rank admin')).toThrow(/unknown option/);
});

test('the npm scripts that the docs name exist', () => {
  const { scripts } = JSON.parse(textOf('package.json'));
  const named = PAGES.flatMap((page) => textOf(page).match(/(?<=npm run )[\w:]+/g) ?? []);
  expect(named).toContain('lint');
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
