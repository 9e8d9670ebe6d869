import { ensureChromium } from './chromium.mjs';
import { build, install, run } from './workspace.mjs';

install();
const CHROMIUM_PATH = await ensureChromium();
build();

run('vitest run');
run('playwright test --config e2e', { env: { CHROMIUM_PATH } });
