// Checks the built file browser against its budgets. The login page's is in the browser tests.
import { join } from 'node:path';
import { FILE_BROWSER, weigh } from './bundle-size.mjs';
import { ROOT } from './workspace.mjs';

const { firstPaint, largestChunk } = await weigh(FILE_BROWSER, join(ROOT, 'apps/console'));

// Nobody waits for the sum of the lazy chunks, so each has a budget of its own.
for (const { what, size, budget } of [
  { what: 'first paint', size: firstPaint, budget: 65_000 },
  { what: 'largest lazy chunk but Monaco', size: largestChunk, budget: 20_000 },
]) {
  console.log(
    `CdnProvider + FileBrowser, ${what}: ${(size / 1000).toFixed(1)} kB of ${budget / 1000} kB (gzip, without React)`,
  );
  if (size > budget) process.exitCode = 1;
}
