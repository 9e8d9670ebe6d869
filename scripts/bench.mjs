// Installs the peers, builds, and runs the benchmarks that are named, or all of them.
import { spawnSync } from 'node:child_process';
import { ensureChromium } from './chromium.mjs';
import { build, childOptions, install, PNPM, run } from './workspace.mjs';

const PROGRAMS = 'PATH=$PATH:/usr/sbin; command -v nginx && command -v wrk && command -v taskset';

const hasPrograms = () => spawnSync(PROGRAMS, { shell: true }).status === 0;

if (!hasPrograms() && process.getuid?.() === 0) {
  spawnSync('apt-get update -qq && apt-get install -y -qq nginx-light wrk', childOptions());
}
if (!hasPrograms()) {
  console.error(
    'The benchmarks need Linux with nginx and wrk: sudo apt-get install nginx-light wrk',
  );
  process.exit(1);
}

install();
run(`${PNPM} install --ignore-workspace --no-lockfile --silent`, { cwd: 'bench/peers' });
const CHROMIUM_PATH = await ensureChromium();
build();

const names = process.argv.slice(2).map((name) => JSON.stringify(name));
run(`tsx --conditions=@stowage/source bench/run.js ${names.join(' ')}`, { env: { CHROMIUM_PATH } });
