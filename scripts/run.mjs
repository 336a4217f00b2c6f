// Behind `npm start`, `test`, `build`, `bench` and `dev`: installs and builds what is missing or stale, then runs the task.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (...parts) => join(root, ...parts);
const CLI = inRoot('dist/server/cli/main.js');
const BUILD_STAMP = inRoot('dist/.sources');
const [task, ...args] = process.argv.slice(2);

function mustSucceed({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

/** Progress goes to standard error, so that standard output is the task's alone. */
const aside = { cwd: root, stdio: ['ignore', 2, 2] };
const tool = (name, file, ...rest) => [process.execPath, [inRoot('node_modules', name, file), ...rest]];
const compiler = (...rest) => tool('typescript', 'bin/tsc', ...rest);

function isInstalled() {
  const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
  const installed = packagesIn(inRoot('node_modules/.package-lock.json'));
  return Object.entries(packagesIn(inRoot('package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function install() {
  if (isInstalled()) return;
  console.error('Installing packages. This takes a few minutes if better-sqlite3 has to be compiled.');
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
  // An npm that runs this script passes its own options on, as in a global install from git.
  const here = ['--global=false', '--location=project', '--dry-run=false'];
  mustSucceed(spawnSync(npm[0], [...npm.slice(1), 'ci', '--include=dev', ...here], aside));
}

function sourcesFingerprint() {
  const files = ['server', 'clients'].flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true }).map((file) => inRoot(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of [...files, inRoot('tsconfig.json'), inRoot('package.json')].toSorted()) {
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

async function build() {
  const fingerprint = sourcesFingerprint();
  if (existsSync(BUILD_STAMP) && existsSync(CLI) && readFileSync(BUILD_STAMP, 'utf8') === fingerprint) return;
  console.error('Building.');
  rmSync(inRoot('dist'), { recursive: true, force: true });
  mustSucceed(spawnSync(...compiler(), aside));
  const { bundle } = await import('./bundle.mjs');
  await bundle(inRoot('dist/server'), inRoot('node_modules'));
  mustSucceed(spawnSync(...tool('vite', 'bin/vite.js', 'build', 'clients/web', '--logLevel', 'warn'), aside));
  chmodSync(CLI, 0o755);
  writeFileSync(BUILD_STAMP, fingerprint);
}

/** In this process, so that signals reach the server. */
async function serve() {
  process.argv = [process.execPath, CLI, 'serve', ...args];
  await import(pathToFileURL(CLI).href);
}

async function restartWorldOnChange() {
  const { watch } = await import('chokidar');
  const { requestServer } = await import(pathToFileURL(inRoot('dist/server/cli/control.js')).href);
  const { parseArgs } = await import('node:util');
  const { data } = parseArgs({ args, strict: false, options: { data: { type: 'string', default: 'data' } } }).values;
  const rebuild = () =>
    spawn(...compiler('--noEmitOnError'), aside).on('exit', (status) => {
      if (status === 0) void requestServer(data, { kind: 'restartWorld' });
    });
  let settling;
  watch(inRoot('server'), { ignoreInitial: true, persistent: false }).on('all', () => {
    clearTimeout(settling);
    settling = setTimeout(rebuild, 200);
  });
}

const runScript = (file) => mustSucceed(spawnSync(process.execPath, [inRoot(file), ...args], { stdio: 'inherit' }));

const TASKS = {
  build() {},
  // npm runs this at the end of an install, and before it packs.
  prepare() {},
  start: serve,
  async dev() {
    await restartWorldOnChange();
    await serve();
  },
  bench: () => runScript('test/bench/run.mjs'),
  simulate: () => runScript('test/simulation/simulator/run.mjs'),
  test() {
    const env = { ...process.env, MUDWRIGHT_BUILT: 'yes' };
    mustSucceed(spawnSync(...tool('vitest', 'vitest.mjs', 'run', ...args), { cwd: root, stdio: 'inherit', env }));
  },
};

// At the end of an install npm has yet to record what it installed, so only the compiler's absence counts.
if (task !== 'prepare' || !existsSync(inRoot('node_modules/typescript'))) install();
await build();
await TASKS[task]();
