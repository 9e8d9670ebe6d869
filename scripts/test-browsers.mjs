// Runs the main jobs in Firefox and in WebKit. Arguments go to Vitest.
import { apt } from './programs.mjs';
import { ensure } from './services/web-drivers.mjs';
import { build, install, run } from './workspace.mjs';

install();
build();

// WebKit has no headless mode, so both get a display of their own.
ensure(['xvfb-run'], apt('xvfb xauth'));
const display = 'xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24"';
run([display, 'vitest run --root e2e-browsers', ...process.argv.slice(2)].join(' '));
