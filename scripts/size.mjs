// Checks the built file browser and form field against their budgets. The login page's is in the browser tests.
import { join } from 'node:path';
import { FILE_BROWSER, FILE_FIELD, weigh, weighElement } from './bundle-size.mjs';
import { ROOT } from './workspace.mjs';

const SMALL_LAYOUT = `
  import * as Files from '@stowage/react-storage/parts';
  import '@stowage/react-storage/styles.css';
  export { CdnProvider } from '@stowage/react-storage';
  export const parts = [Files.Root, Files.List];
`;

/**
 * For each part that the small layout leaves out, a text that only its code has. `Breadcrumb` has
 * none, since the Move dialog draws the same crumbs.
 */
const LEFT_OUT = {
  Details: 'DetailsBox',
  FileBrowser: 'stw-browser-heading',
  Quota: 'stw-quota',
  Search: 'stw-search',
  Title: 'stw-title',
  Toolbar: 'stw-toolbar-icons',
  Tree: 'folder-tree',
  UploadStatus: 'UploadWatch',
};

const host = join(ROOT, 'apps/console');
const [whole, small, field] = await Promise.all([
  weigh(FILE_BROWSER, host),
  weigh(SMALL_LAYOUT, host),
  weigh(FILE_FIELD, host),
]);

// Nobody waits for the sum of the lazy chunks, so each has a budget of its own.
for (const { what, size, budget } of [
  { what: 'FileBrowser, first paint', size: whole.firstPaint, budget: 50_000 },
  { what: 'FileBrowser, keys, pointer and drops', size: whole.interaction, budget: 12_000 },
  { what: 'FileBrowser, largest lazy chunk but Monaco', size: whole.largestChunk, budget: 20_000 },
  { what: 'Root + List, first paint', size: small.firstPaint, budget: 49_000 },
  { what: 'FileField, first paint', size: field.firstPaint, budget: 20_000 },
  { what: 'FileField, largest lazy chunk', size: field.largestChunk, budget: 20_000 },
]) {
  console.log(
    `CdnProvider + ${what}: ${(size / 1000).toFixed(1)} kB of ${budget / 1000} kB (gzip, without React)`,
  );
  if (size > budget) process.exitCode = 1;
}

const element = weighElement(join(ROOT, 'packages/elements/dist'), 'file-browser');
console.log(
  `<stowage-file-browser>, first paint: ${(element / 1000).toFixed(1)} kB of 125 kB (gzip, with React)`,
);
if (element > 125_000) process.exitCode = 1;

for (const [part, text] of Object.entries(LEFT_OUT)) {
  if (!whole.firstPaintCode.includes(text)) fail(`"${text}" is no longer a sign of ${part}.`);
  if (small.firstPaintCode.includes(text)) fail(`Root + List holds the code of ${part}.`);
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}
