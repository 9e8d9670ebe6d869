// What `npm start`, `npm test` and the rest share. It runs before anything is installed, so it
// imports nothing but Node's own modules.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { requireCompiler } from './compiler.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The published packages, each after what it depends on. */
export const PACKAGES = [
  'packages/api-client',
  'packages/react-core',
  'packages/react-storage',
  'packages/react-analytics',
  'packages/react-workspace',
  'packages/elements',
];

/** What the root package ships, beside the elements. Each is built from the packages' source, not from their builds. */
export const APPS = ['apps/console', 'apps/server'];

export const PNPM = `npx --yes ${manifestOf('.').packageManager}`;

/** What every build depends on. */
const SHARED_INPUTS = [
  'pnpm-lock.yaml',
  'tsconfig.json',
  'scripts/bundled-icons.ts',
  'scripts/create-icon.ts',
  'scripts/library-build.ts',
  'scripts/notices.mjs',
  'scripts/one-eager-chunk.ts',
  'scripts/one-react-import.ts',
];

/**
 * Options that let a child process find the installed tools, and share this terminal.
 * @param {Record<string, string>} [env]
 */
export function childOptions(env) {
  const PATH = join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH;
  return /** @type {const} */ ({
    cwd: ROOT,
    stdio: 'inherit',
    shell: true,
    env: { ...process.env, PATH, ...env },
  });
}

/**
 * Runs a command, and exits with its status if it fails.
 * @param {string} command
 * @param {{ cwd?: string, env?: Record<string, string> }} [options]
 */
export function run(command, { cwd = '.', env } = {}) {
  const { status } = spawnSync(command, { ...childOptions(env), cwd: join(ROOT, cwd) });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs, unless this lockfile is already installed for this Node. */
export function install() {
  const stamp = fingerprint(['pnpm-lock.yaml'], [process.versions.modules]);
  if (isDone('install', stamp)) return;

  // For later ones, SQLite comes compiled, and no other package needs its install script.
  const mustCompile = Number.parseInt(process.versions.node, 10) < 22;
  if (mustCompile) requireCompiler();
  const finish = begin('install', stamp, 'Installing dependencies, which can take a few minutes');
  const options = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false';
  run(`${PNPM} install ${options}${mustCompile ? '' : ' --ignore-scripts'}`);
  // What an install under a later Node has left out.
  if (mustCompile) run(`${PNPM} rebuild --pending`);
  finish();
}

/**
 * Builds each of these projects whose sources, or whose dependencies' sources, have changed. Type
 * declarations take most of a build's time and only a partner reads them: see `buildTypes`.
 */
export function build(wanted = [...PACKAGES, ...APPS]) {
  const stale = projects().filter(
    ({ path, stamp }) =>
      wanted.includes(path) && !(isDone(path, stamp) && existsSync(join(ROOT, path, 'dist'))),
  );
  for (const [index, { path, name, stamp }] of stale.entries()) {
    const finish = begin(path, stamp, `Building ${name} (${index + 1} of ${stale.length})`);
    rmSync(join(ROOT, path, 'dist'), { recursive: true, force: true });
    run(manifestOf(path).scripts.build, { cwd: path, env: { NODE_ENV: 'production' } });
    finish();
  }
}

/** Adds type declarations to the built packages. Each is made from source, so all run at once. */
export async function buildTypes() {
  const builds = projects().map(async ({ path, name, stamp }) => {
    const task = `${path}-types`;
    if (!PACKAGES.includes(path)) return;
    const hasTypes = readdirSync(join(ROOT, path, 'dist')).some((file) => file.endsWith('.d.ts'));
    if (isDone(task, stamp) && hasTypes) return;

    const finish = begin(task, stamp, `Declaring the types of ${name}`);
    const options = { ...childOptions({ STOWAGE_BUILD: 'types' }), cwd: join(ROOT, path) };
    const [status] = await once(spawn(manifestOf(path).scripts.build, options), 'exit');
    if (status !== 0) process.exit(status ?? 1);
    finish();
  });
  await Promise.all(builds);
}

/** Every project, with a stamp that changes with its sources and with its dependencies'. */
function projects() {
  /** @type {Map<string, string>} */
  const stamps = new Map();
  return [...PACKAGES, ...APPS].map((path) => {
    const { name, dependencies, devDependencies } = manifestOf(path);
    const used = Object.keys({ ...dependencies, ...devDependencies });
    const upstream = used.flatMap((other) => stamps.get(other) ?? []);
    const stamp = fingerprint([...SHARED_INPUTS, path], upstream);
    stamps.set(name, stamp);
    return { path, name, stamp };
  });
}

/**
 * Whether a task last succeeded with this stamp.
 * @param {string} task
 * @param {string} stamp
 */
function isDone(task, stamp) {
  const file = stampFile(task);
  return existsSync(file) && readFileSync(file, 'utf8') === stamp;
}

/**
 * Announces a task, and gives the function that records its success and prints its time.
 * @param {string} task
 * @param {string} stamp
 * @param {string} title
 */
function begin(task, stamp, title) {
  const file = stampFile(task);
  const startedAt = Date.now();
  rmSync(file, { force: true });
  console.log(`${title}…`);
  return () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, stamp);
    console.log(`  ${task}: done in ${((Date.now() - startedAt) / 1000).toFixed(1)} s`);
  };
}

/** @param {string} task */
function stampFile(task) {
  return join(ROOT, 'node_modules', '.stamps', task);
}

/**
 * A hash of the names and contents of the source files at these paths.
 * @param {string[]} paths
 * @param {string[]} [extra]
 */
function fingerprint(paths, extra = []) {
  const hash = createHash('sha256').update(extra.join());
  for (const file of paths.flatMap(sourcesAt))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourcesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !/^(node_modules|dist)$|\.(test|stories)\.|\.(md|tgz)$/.test(name))
    .sort()
    .flatMap((name) => sourcesAt(join(path, name)));
}

/**
 * @param {string} project
 * @returns {{ name: string, version: string, packageManager?: string, scripts: { build: string }, dependencies?: object, devDependencies?: object }}
 */
export function manifestOf(project) {
  return JSON.parse(readFileSync(join(ROOT, project, 'package.json'), 'utf8'));
}
