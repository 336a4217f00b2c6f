// Joins the compiled server into a few files, because Node takes longer to find and link hundreds of small modules
// than to run them, and every process and thread pays for it at start-up. Each entry stays where it was, as one line.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { build } from 'rolldown';

/** Pure JavaScript, and made of many files. Other packages are loaded as usual. */
const JOINED_PACKAGES = ['zod', 'yaml'];

const slashed = (path) => path.replaceAll('\\', '/');

export async function bundle(server, modules) {
  const folder = join(server, 'bundle');
  const threads = readdirSync(server, { recursive: true })
    .map(slashed)
    .filter((file) => file.endsWith('-thread.js'));
  const entries = ['index.js', 'cli/main.js', 'runtime/main.js', ...threads];
  const nameOf = (entry) => basename(entry.replaceAll('/', '.'), '.js');
  const licences = JOINED_PACKAGES.map((name) => `${name}\n\n${readFileSync(join(modules, name, 'LICENSE'), 'utf8')}`);

  await build({
    input: Object.fromEntries(entries.map((entry) => [nameOf(entry), join(server, entry)])),
    platform: 'node',
    logLevel: 'silent',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !JOINED_PACKAGES.includes(id),
    plugins: [
      {
        name: 'keep-module-addresses',
        // A module finds its neighbours and the package's files from where it was compiled to.
        transform(code, file) {
          if (!code.includes('import.meta.url')) return null;
          const address = JSON.stringify(slashed(relative(folder, file)));
          return code.replaceAll('import.meta.url', `new URL(${address}, import.meta.url).href`);
        },
      },
    ],
    output: { dir: folder, format: 'esm' },
  });
  writeFileSync(join(folder, 'LICENCES.txt'), licences.join('\n'));
  for (const entry of entries) {
    const target = slashed(relative(dirname(join(server, entry)), join(folder, `${nameOf(entry)}.js`)));
    const opening = entry === 'cli/main.js' ? '#!/usr/bin/env node\n' : '';
    writeFileSync(join(server, entry), `${opening}export * from './${target}';\n`);
  }
}
