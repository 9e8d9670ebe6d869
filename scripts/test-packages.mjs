// The slow checks, of what leaves this repository. Arguments go to Playwright.
import { ensureChromium } from './chromium.mjs';
import { pack } from './pack.mjs';
import { build, install, run } from './workspace.mjs';

install();
const CHROMIUM_PATH = await ensureChromium();
build();
await pack();

run('storybook build --quiet');
run(['playwright test --config e2e-packages', ...process.argv.slice(2)].join(' '), {
  env: { CHROMIUM_PATH },
});
