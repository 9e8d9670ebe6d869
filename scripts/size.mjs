// Checks the built file browser against its budgets. The login page's is in the browser tests.
import { join } from 'node:path';
import { FILE_BROWSER, weigh } from './bundle-size.mjs';
import { ROOT } from './workspace.mjs';

const { firstPaint, whole } = await weigh(FILE_BROWSER, join(ROOT, 'apps/console'));

for (const { what, size, budget } of [
  { what: 'first paint', size: firstPaint, budget: 65_000 },
  { what: 'everything but Monaco', size: whole, budget: 150_000 },
]) {
  console.log(
    `CdnProvider + FileBrowser, ${what}: ${(size / 1000).toFixed(1)} kB of ${budget / 1000} kB (gzip, without React)`,
  );
  if (size > budget) process.exitCode = 1;
}
