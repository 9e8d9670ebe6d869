import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { tarballsIn } from '../scripts/pack.mjs';
import { ROOT } from '../scripts/workspace.mjs';

export const tarballs = tarballsIn().map((tarball) => join(ROOT, tarball));

/** Nothing that npm or our scripts have added: a user's shell knows nothing of this checkout. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_PATH|FORCE_COLOR)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** An empty folder outside the checkout, and ways to run commands in it. */
export async function outsideFolder() {
  const path = await mkdtemp(join(tmpdir(), 'stowage-outside-'));
  const optionsWith = (env) => ({ cwd: path, env: { ...ENVIRONMENT, ...env } });

  return {
    path,
    remove: () => rm(path, { recursive: true, force: true }),

    /** Resolves to the command's output, or rejects with all of it. */
    async run(command, words, env?) {
      const running = promisify(execFile)(command, words, optionsWith(env));
      const { stdout } = await running.catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      });
      return stdout;
    },

    /** Starts a server, and resolves once it has printed its address, or else `ready`. */
    async serve(command, words, env?, ready = /http:\/\/[\w.]+:\d+/) {
      // In a group of its own, so that stopping npm stops what npm has started.
      const options = { ...optionsWith(env), detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
      const child = spawn(command, words, options);
      let output = '';
      const url = await new Promise((resolve, reject) => {
        child.stdout.on('data', (chunk) => {
          output += stripVTControlCharacters(String(chunk));
          const [address] = ready.exec(output) ?? [];
          if (address) resolve(address);
        });
        child.once('exit', () => reject(new Error(`${command} stopped early:\n${output}`)));
      });
      return {
        url,
        async stop() {
          process.kill(-child.pid, 'SIGTERM');
          await once(child, 'close');
        },
      };
    },
  };
}
