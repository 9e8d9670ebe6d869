// Finds the programs that tests and benchmarks need and npm can't supply.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { childOptions } from './workspace.mjs';

export const isRoot = process.getuid?.() === 0;

/**
 * @param {string} name
 * @param {string[]} [folders] Where to look after the PATH.
 */
export function findProgram(name, folders = []) {
  return [...(process.env.PATH ?? '').split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/**
 * The command that installs Debian packages, where this user can run it.
 * @param {string} packages
 */
export function apt(packages) {
  if (!isRoot || !existsSync('/etc/debian_version')) return undefined;
  return `apt-get update -qq && apt-get install -y -qq ${packages}`;
}

/**
 * The command that installs conda-forge's packages into a folder, where there is a conda to run it.
 * @param {string} packages
 * @param {string} folder
 */
export function conda(packages, folder) {
  const program = ['micromamba', 'mamba', 'conda'].find((name) => findProgram(name));
  const channel = '--override-channels -c conda-forge';
  return program && `${program} create -y -q -p "${folder}" ${channel} ${packages}`;
}

/**
 * Runs one installer after another until the program is found. Gives its path, if it has one then.
 * @param {() => string | undefined} find
 * @param {(string | undefined)[]} installers
 */
export function findOrInstall(find, ...installers) {
  for (const installer of installers) {
    if (!installer || find()) continue;
    console.log(`Installing a program that is missing: ${installer}`);
    spawnSync(installer, childOptions({ DEBIAN_FRONTEND: 'noninteractive' }));
  }
  return find();
}
