import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBackEnds } from './back-ends';
import { bundleServer } from './server-bundle';

const BIN = await bundleServer();

/** Starts `stowage`. `launcher` is a command that sets something up and then becomes it. */
export function spawnStowage(words, env, launcher = []) {
  const [program, ...rest] = [...launcher, process.execPath, BIN, ...words];
  const child = spawn(program, rest, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

/** Empty stores, and the `stowage` command on them in processes of its own, as an operator has it. */
export async function createInstallation(settings = {}, { onDisk = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'stowage-installation-'));
  const backEnds = onDisk ? undefined : await createBackEnds();
  const dataDir = join(folder, 'data');
  const env = { DATA_DIR: dataDir, PORT: '0', CDN_PORT: '0', ...backEnds?.env, ...settings };

  const installation = {
    /** For the test's own files. */
    folder,
    dataDir,
    env,
    url: '',
    cdnUrl: '',
    server: undefined,

    /** Runs a command to its end, and gives its `status`, `stdout` and `stderr`. */
    run: (...words) => spawnStowage(words, env).ended,

    /** Starts the server, on the same ports as before. */
    async start(launcher?) {
      const server = spawnStowage([], env, launcher);
      installation.server = server;
      const [, url, cdnUrl] = await new Promise<string[]>((resolve, reject) => {
        server.child.stdout.on('data', function findBanner() {
          const banner = /Console +(\S+)\s+Delivery +(\S+)/.exec(server.output.stdout);
          if (!banner) return;
          server.child.stdout.off('data', findBanner);
          resolve(banner);
        });
        server.ended.then(({ stderr }) => reject(new Error(`The server stopped: ${stderr}`)));
      });
      Object.assign(installation, { url, cdnUrl });
      Object.assign(env, { PORT: new URL(url).port, CDN_PORT: new URL(cdnUrl).port });
    },

    signal(name) {
      installation.server?.child.kill(name);
      return installation.server?.ended;
    },

    async remove() {
      await installation.signal('SIGKILL');
      await backEnds?.remove();
      await rm(folder, { recursive: true });
    },
  };
  return installation;
}
