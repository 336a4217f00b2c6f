// Installs the package outside this checkout in each documented way, and plays the installed server.
// `npm run check:package -- [--reuse-sqlite] [WAY...]`. The git ways install the last commit, not the working files.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const root = fileURLToPath(new URL('..', import.meta.url));
const isWindows = process.platform === 'win32';
const PATIENCE_MS = 60_000;

const WAYS = {
  tarball: { source: packed, flags: [] },
  'tarball-global': { source: packed, flags: ['--global'] },
  git: { source: gitUrl, flags: [] },
  'git-global': { source: gitUrl, flags: ['--global', '--install-links'] },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'reuse-sqlite': { type: 'boolean' } } });
if (!process.env.npm_execpath || positionals.some((way) => !Object.hasOwn(WAYS, way))) {
  console.error(`Usage: npm run check:package -- [--reuse-sqlite] [${Object.keys(WAYS).join('|')}...]`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'mudwright-package-'));
// `npm run` points these at the checkout, whose compiler would hide a missing one.
const env = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^npm_(?:package_|lifecycle_|config_(?:local_)?prefix$)/i.test(name))
    .map(([name, value]) => [name, /^path$/i.test(name) ? withoutPackageBins(value) : value]),
);

function withoutPackageBins(path) {
  const separator = isWindows ? ';' : ':';
  return path
    .split(separator)
    .filter((folder) => !/node_modules[\\/]\.bin$/.test(folder))
    .join(separator);
}

function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${[program, ...args].join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

const npm = (cwd, ...args) => run(cwd, process.execPath, process.env.npm_execpath, ...args);

function packed() {
  return join(scratch, npm(root, 'pack', '--pack-destination', scratch).split('\n').at(-1));
}

function gitUrl() {
  return `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${run(root, 'git', 'rev-parse', 'HEAD')}`;
}

/** Offers the checkout's binary as a prebuilt one, so that every install script still runs but nothing is compiled. */
function offerOwnSqlite() {
  const folder = join(root, 'node_modules', 'better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const isMusl = process.platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;
  const target = `node-v${process.versions.modules}-${process.platform}${isMusl ? 'musl' : ''}-${process.arch}`;
  const archive = `better-sqlite3-v${version}-${target}.tar.gz`;
  run(scratch, 'tar', '-czf', archive, '-C', folder, 'build/Release/better_sqlite3.node');
  env.npm_config_better_sqlite3_local_prebuilds = scratch;
}

/** Resolves with the match, once the stream has given text that fits. */
function until(stream, pattern) {
  let text = '';
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`Expected ${pattern}, but got:\n${text}`));
    setTimeout(giveUp, PATIENCE_MS).unref();
    stream.on('error', reject).on('close', giveUp);
    stream.on('data', (bytes) => {
      const found = pattern.exec((text += bytes));
      if (found) resolve(found);
    });
  });
}

async function playOverTelnet(port) {
  const socket = connect(port, '127.0.0.1');
  try {
    await until(socket, /name/);
    socket.write('create Ada correct-horse\r\n');
    await until(socket, /checkers[^]*Exits:|Exits:[^]*checkers/i);
  } finally {
    socket.destroy();
  }
}

const REFERENCES = {
  'text/html': /(?:src|href)="(?!data:|#)([^"]+)"/g,
  'text/css': /url\(["']?(?!data:|#)([^)"']+)/g,
  'text/javascript': /["'`](\.\/[\w.-]+\.(?:js|css))["'`]/g,
};

/** Fetches both pages and all that they lead to, and returns how many files that was. */
async function fetchPages(site) {
  const addresses = new Set([`${site}/`, `${site}/admin`]);
  const types = new Set();
  for (const address of addresses) {
    const response = await fetch(address);
    const [text, type] = [await response.text(), response.headers.get('content-type').split(';')[0]];
    assert.ok(response.ok && text.length > 0, `${address} gave ${response.status}.`);
    types.add(type);
    for (const [, reference] of type in REFERENCES ? text.matchAll(REFERENCES[type]) : []) {
      const next = new URL(reference, address);
      if (next.origin === site) addresses.add(next.href);
    }
  }
  for (const type of [...Object.keys(REFERENCES), 'font/woff2']) assert.ok(types.has(type), `No ${type} was served.`);
  return addresses.size;
}

async function checkServer(folder, [program, ...first]) {
  const args = [...first, 'serve', '--telnet-port', '0', '--web-port', '0'];
  const server = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const exited = once(server, 'exit');
    const [, telnetPort, site] = await until(server.stdout, /telnet \S+ (\d+)\n.*(http:\/\/\S+:\d+)[^]*Ctrl\+C/);
    await playOverTelnet(Number(telnetPort));
    const files = await fetchPages(site);
    assert.match(await (await fetch(`${site}/metrics`)).text(), /^mudwright_world_up 1$/m);
    run(folder, program, ...first, 'stop');
    assert.deepEqual(await exited, [0, null]);
    return files;
  } finally {
    server.kill();
  }
}

async function check(way) {
  const { source, flags } = WAYS[way];
  const isGlobal = flags.includes('--global');
  const folder = join(scratch, way);
  mkdirSync(folder);
  if (!isGlobal) writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  npm(folder, 'install', ...flags, ...(isGlobal ? ['--prefix', folder] : []), source());

  // Windows's wrapper of a command needs a shell.
  const command = isWindows
    ? [process.execPath, join(folder, 'node_modules/mudwright/dist/server/cli/main.js')]
    : [join(folder, isGlobal ? 'bin' : 'node_modules/.bin', 'mudwright')];
  const files = await checkServer(folder, command);
  run(folder, ...command, 'init', 'new-world');
  run(folder, ...command, 'test', 'new-world');
  if (!isGlobal)
    run(folder, process.execPath, '--input-type=module', '-e', 'import "mudwright"; import "mudwright/bot"');
  console.log(`${way}: logged in over telnet, fetched ${files} files of the pages, and tested a new world.`);
}

try {
  if (values['reuse-sqlite']) offerOwnSqlite();
  for (const way of positionals.length > 0 ? positionals : Object.keys(WAYS)) {
    await check(way).catch((error) => {
      console.error(`${way}: ${error.message}`);
      process.exitCode = 1;
    });
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
