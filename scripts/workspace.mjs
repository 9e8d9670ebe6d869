// What `npm start`, `npm test` and the rest share. It runs before anything is installed, so it
// imports nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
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
];

/** What the root package ships. Each is built from the packages' source, not from their builds. */
export const APPS = ['apps/console', 'apps/server'];

export const PNPM = `npx --yes ${manifestOf('.').packageManager}`;

/** What every build depends on. */
const SHARED_INPUTS = [
  'pnpm-lock.yaml',
  'tsconfig.json',
  'scripts/library-build.ts',
  'scripts/notices.mjs',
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
  // For later ones, SQLite comes compiled, and no other package needs its install script.
  const mustCompile = Number.parseInt(process.versions.node, 10) < 22;

  ifStale('install', fingerprint(['pnpm-lock.yaml'], [process.versions.modules]), () => {
    if (mustCompile) requireCompiler();
    console.log('Installing dependencies. The first time can take a few minutes.');
    const options = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false';
    run(`${PNPM} install ${options}${mustCompile ? '' : ' --ignore-scripts'}`);
    // What an install under a later Node has left out.
    if (mustCompile) run(`${PNPM} rebuild --pending`);
  });
}

/** Builds each of these projects whose sources, or whose dependencies' sources, have changed. */
export function build(wanted = [...PACKAGES, ...APPS]) {
  /** @type {Map<string, string>} */
  const stamps = new Map();
  for (const project of [...PACKAGES, ...APPS]) {
    const { name, scripts, dependencies = {} } = manifestOf(project);
    const upstream = Object.keys(dependencies).flatMap(
      (dependency) => stamps.get(dependency) ?? [],
    );
    const stamp = fingerprint([...SHARED_INPUTS, project], upstream);
    const dist = join(ROOT, project, 'dist');
    stamps.set(name, stamp);
    if (!wanted.includes(project)) continue;

    if (!existsSync(dist)) rmSync(stampFile(project), { force: true });
    ifStale(project, stamp, () => {
      console.log(`Building ${name}`);
      rmSync(dist, { recursive: true, force: true });
      run(scripts.build, { cwd: project, env: { NODE_ENV: 'production' } });
    });
  }
}

/**
 * Does work unless it last succeeded with the same stamp.
 * @param {string} name
 * @param {string} stamp
 * @param {() => unknown} work
 */
function ifStale(name, stamp, work) {
  const file = stampFile(name);
  if (existsSync(file) && readFileSync(file, 'utf8') === stamp) return;
  rmSync(file, { force: true });
  work();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stamp);
}

/** @param {string} name */
function stampFile(name) {
  return join(ROOT, 'node_modules', '.stamps', name);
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
 * @returns {{ name: string, version: string, packageManager?: string, scripts: { build: string }, dependencies?: object }}
 */
export function manifestOf(project) {
  return JSON.parse(readFileSync(join(ROOT, project, 'package.json'), 'utf8'));
}
