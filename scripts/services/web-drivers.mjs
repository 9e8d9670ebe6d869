import { join } from 'node:path';
import { apt, conda, findOrInstall, findProgram } from '../programs.mjs';
import { ROOT } from '../workspace.mjs';
import { freePorts, startService } from './start.mjs';

const GECKODRIVER_HOME = join(ROOT, 'node_modules', '.cache', 'geckodriver');

/**
 * Starts the WebDriver server of each browser on loopback, and gives what a session is asked with.
 * @type {Record<string, (folder: string) => Promise<{ url: string, capabilities: object, stop: () => unknown }>>}
 */
export const WEB_DRIVERS = {
  async Firefox(folder) {
    const binary = ensure(['firefox-esr', 'firefox'], apt('firefox-esr'));
    const driver = ensure(['geckodriver'], conda('geckodriver', GECKODRIVER_HOME));
    const capabilities = { browserName: 'firefox', 'moz:firefoxOptions': { binary } };
    return { capabilities, ...(await startDriver(driver, folder)) };
  },
  async WebKit(folder) {
    const driver = ensure(['WebKitWebDriver'], apt('webkit2gtk-driver'));
    return { capabilities: { browserName: 'MiniBrowser' }, ...(await startDriver(driver, folder)) };
  },
};

/**
 * @param {string} driver
 * @param {string} folder The browser's home.
 */
async function startDriver(driver, folder) {
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const env = { ...process.env, HOME: folder };
  const stop = await startService(
    driver,
    [`--port=${port}`],
    { cwd: folder, env, killSignal: 'SIGTERM' },
    async () => {
      await fetch(`${url}/status`);
    },
  );
  return { url, stop };
}

/**
 * @param {string[]} names Any one will do.
 * @param {string | undefined} installer
 */
export function ensure(names, installer) {
  const find = () =>
    names.map((name) => findProgram(name, [join(GECKODRIVER_HOME, 'bin')])).find(Boolean);
  const path = findOrInstall(find, installer);
  if (path) return path;
  throw new Error(
    `These tests need ${names[0]} on the PATH. On Debian, install firefox-esr, webkit2gtk-driver and xvfb, and take geckodriver from conda-forge.`,
  );
}
