// The linter's import rules are the layer check. This proves that they can fail: in a scratch copy of the
// configuration, each forbidden import below must be reported, and the allowed one must not.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const FORBIDDEN = {
  'server/protocol/a.ts': '../engine/index.ts',
  'server/engine/a.ts': '../features/doors/index.ts',
  'server/engine/b.ts': 'node:fs',
  'server/features/doors/a.ts': '../../games/index.ts',
  'server/features/doors/b.ts': '../../engine/world.ts',
  'server/games/table/a.ts': '../../store/rows.ts',
  'server/formats/a.ts': '../engine/world.ts',
  'server/formats/b.ts': '../features/index.ts',
  'server/render/a.ts': '../engine/index.ts',
  'server/store/a.ts': '../runtime/host.ts',
  'server/runtime/a.ts': '../gateway/connection.ts',
  'server/gateway/a.ts': '../engine/index.ts',
  'clients/web/a.ts': '../../server/engine/index.ts',
};
const ALLOWED = { 'server/gateway/b.ts': '../render/index.ts' };

const scratch = mkdtempSync(join(tmpdir(), 'mudwright-layers-'));
copyFileSync('.oxlintrc.json', join(scratch, '.oxlintrc.json'));
for (const [file, target] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
  mkdirSync(dirname(join(scratch, file)), { recursive: true });
  writeFileSync(join(scratch, file), `import { thing } from '${target}';\nexport const copy = thing;\n`);
}
const linter = resolve('node_modules/oxlint/bin/oxlint');
const { stdout } = spawnSync(process.execPath, [linter, '--format', 'json'], { cwd: scratch, encoding: 'utf8' });
rmSync(scratch, { recursive: true });

const reported = JSON.parse(stdout)
  .diagnostics.filter(({ code }) => code.includes('no-restricted-imports'))
  .map(({ filename }) => filename.replaceAll('\\', '/'));
const faults = [
  ...Object.keys(FORBIDDEN)
    .filter((file) => !reported.includes(file))
    .map((file) => `${file} may import ${FORBIDDEN[file]}`),
  ...Object.keys(ALLOWED)
    .filter((file) => reported.includes(file))
    .map((file) => `${file} may not import ${ALLOWED[file]}`),
];
console.log(faults.join('\n') || `The layer rules caught all ${Object.keys(FORBIDDEN).length} forbidden imports.`);
process.exitCode = faults.length > 0 ? 1 : 0;
