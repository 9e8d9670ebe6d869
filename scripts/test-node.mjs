// Runs the server's tests on the newest Node 22 and 24, or on those in NODE_MAJORS. Any arguments go
// to Vitest, in place of all.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { conda } from './programs.mjs';
import { childOptions, ROOT } from './workspace.mjs';

/** Native modules are compiled for one major version, so each has a copy of the project here. */
const HOME = join(homedir(), '.cache', 'stowage');

const majors = (process.env.NODE_MAJORS ?? '22 24').split(/[\s,]+/);
const filters = process.argv.length > 2 ? process.argv.slice(2) : ['apps/server'];

const failed = majors.filter((major) => !passesOn(major));
if (failed.length > 0) {
  console.error(`The tests failed on Node ${failed.join(' and ')}.`);
  process.exitCode = 1;
}

/** @param {string} major */
function passesOn(major) {
  const node = installNode(major);
  const cwd = copyProject(join(HOME, `project-${major}`));
  const env = {
    ...process.env,
    PATH: join(node, 'bin') + delimiter + process.env.PATH,
    // Its own headers, whichever npm has been told to compile against.
    npm_config_nodedir: node,
  };
  const commands = [
    ['--version'],
    ['--input-type=module', '--eval', "(await import('./scripts/workspace.mjs')).install()"],
    ['node_modules/vitest/vitest.mjs', 'run', '--project=node', ...filters],
  ];
  return commands.every(
    (args) => spawnSync('node', args, { cwd, env, stdio: 'inherit' }).status === 0,
  );
}

/** Installs it anew each time, so that it is the newest. @param {string} major */
function installNode(major) {
  const folder = join(HOME, `node-${major}`);
  const installer = conda(`nodejs=${major}`, folder);
  rmSync(folder, { recursive: true, force: true });
  if (installer && spawnSync(installer, childOptions()).status === 0) return folder;
  console.error(`Node ${major} could not be installed from conda-forge.`);
  console.error('These tests need micromamba (https://mamba.readthedocs.io), mamba or conda.');
  process.exit(1);
}

/** Copies the files as they are now, and keeps what was installed. @param {string} folder */
function copyProject(folder) {
  const git = (/** @type {string} */ cwd, /** @type {string[]} */ ...args) =>
    execFileSync('git', args, { cwd, encoding: 'utf8' });
  if (!existsSync(folder)) git(HOME, 'init', '--quiet', folder);
  git(folder, 'clean', '--quiet', '--force', '-d', '--exclude=node_modules');
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}
