import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { conda, findOrInstall, findProgram } from '../../scripts/programs.mjs';
import { ROOT } from '../../scripts/workspace.mjs';

const HOME = join(ROOT, 'node_modules', '.cache');

/** Gives what a program prints, and throws with that if it fails. */
export const run = (program, args, options = {}) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

export function fromCondaForge(name) {
  const folder = join(HOME, name);
  return need(name, join(folder, 'bin'), conda(name, folder));
}

/** conda-forge's Prometheus lacks it. Debian's is only unpacked, since installing it starts a server. */
export function promtool() {
  const folder = join(HOME, 'prometheus');
  mkdirSync(folder, { recursive: true });
  const unpack = `cd "${folder}" && apt-get download -qq prometheus && dpkg -x prometheus_*.deb .`;
  return need('promtool', join(folder, 'usr', 'bin'), unpack);
}

/** Installs a major version of Node into a folder, and gives the folder of its programs. */
export function installNode(major, folder) {
  const installer = conda(`nodejs=${major}`, folder);
  if (!installer) throw new Error('These checks need micromamba, mamba or conda.');
  run('sh', ['-c', installer]);
  return join(folder, 'bin');
}

function need(name, folder, installer) {
  const program = findOrInstall(() => findProgram(name, [folder]), installer);
  if (!program) throw new Error(`These checks need ${name} on the PATH.`);
  return program;
}
