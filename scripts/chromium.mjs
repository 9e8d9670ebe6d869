import { existsSync } from 'node:fs';
import { apt, findOrInstall, findProgram } from './programs.mjs';

/** Chromium without its windows, on which the tests take half the CPU time. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of a Chromium on this machine, if there is one after running these installers. */
export async function findChromium(/** @type {(string | undefined)[]} */ ...installers) {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  // Not at the top: scripts import this module before anything is installed.
  const { chromium } = await import('@playwright/test');
  const find = () =>
    [...NAMES.map((name) => findProgram(name)), ...USUAL_PLACES, chromium.executablePath()].find(
      (path) => path && existsSync(path),
    );
  return findOrInstall(find, ...installers);
}

/** Finds a Chromium, or installs one, or exits saying how to. */
export async function ensureChromium() {
  const path = await findChromium(
    apt(HEADLESS_SHELL),
    apt('chromium'),
    'playwright install --no-shell chromium',
  );
  if (path && existsSync(path)) return path;

  console.error(`The browser tests need Chromium${path ? `, and there is none at ${path}` : ''}. Install it with one of:

  sudo apt-get install chromium-headless-shell    (Debian)
  brew install --cask google-chrome    (macOS)

or set CHROMIUM_PATH to the executable of a Chromium or Chrome.`);
  process.exit(1);
}
