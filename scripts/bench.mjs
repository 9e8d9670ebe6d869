// Installs the peers, builds, and runs the benchmarks that are named, or all of them.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';
import { apt, conda, findOrInstall, findProgram } from './programs.mjs';
import { build, install, PNPM, run } from './workspace.mjs';

const findAll = () =>
  findProgram('nginx', ['/usr/sbin']) &&
  findProgram('wrk') &&
  findProgram('taskset') &&
  findProgram('python3');

if (!findOrInstall(findAll, apt('nginx-light wrk python3'))) {
  console.error(
    'The benchmarks need Linux with nginx, wrk and Python: sudo apt-get install nginx-light wrk python3',
  );
  process.exit(1);
}

const rcloneHome = join(homedir(), '.cache', 'stowage', 'rclone');
const RCLONE =
  findOrInstall(
    () => findProgram('rclone', [join(rcloneHome, 'bin')]),
    conda('rclone', rcloneHome),
  ) ?? 'rclone';

install();
run(`${PNPM} install --ignore-workspace --no-lockfile --silent`, { cwd: 'bench/peers' });
const CHROMIUM_PATH = await ensureChromium();
build();

const names = process.argv.slice(2).map((name) => JSON.stringify(name));
run(`tsx --conditions=@stowage/source bench/run.js ${names.join(' ')}`, {
  env: { CHROMIUM_PATH, RCLONE },
});
