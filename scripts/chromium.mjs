import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { childOptions } from './workspace.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of a Chromium on this machine, if there is one. */
export async function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const { chromium } = await import('@playwright/test');
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds a Chromium, or installs one, or exits saying how to. */
export async function ensureChromium() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const installers = [
    ...(canUseApt ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
    'playwright install --no-shell chromium',
  ];

  let path = await findChromium();
  for (const installer of installers) {
    if (path) break;
    console.log(`No Chromium was found. Trying: ${installer}`);
    spawnSync(installer, childOptions({ DEBIAN_FRONTEND: 'noninteractive' }));
    path = await findChromium();
  }
  if (path && existsSync(path)) return path;

  console.error(`The browser tests need Chromium${path ? `, and there is none at ${path}` : ''}. Install it with one of:

  sudo apt-get install chromium        (Debian)
  brew install --cask google-chrome    (macOS)

or set CHROMIUM_PATH to the executable of a Chromium or Chrome.`);
  process.exit(1);
}
