import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';

export default defineConfig({
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 30_000,
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: await findChromium() },
  },
});
