// npm runs this before it packs the root package, and when it installs it from a git URL.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build, install } from './workspace.mjs';

/** What npm was told about the outer command, which would misdirect the install in here. */
const OUTER_SETTINGS = /^npm_config_(global|location|prefix|dry_run|json|omit|production)$/i;

const isUnderPnpm = process.env.npm_config_user_agent?.startsWith('pnpm');

if (process.argv.includes('--build')) {
  install();
  build();
} else if (!isUnderPnpm) {
  const env = Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name));
  const { status } = spawnSync(process.execPath, [fileURLToPath(import.meta.url), '--build'], {
    env: Object.fromEntries(env),
    // Scripts read what `npm pack --silent` or `--json` prints, so ours goes to stderr.
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
