import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../apps/server/dist/main.js', import.meta.url));

/** The built server in a process of its own, as an operator runs it. */
export async function startBuiltServer(settings = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'stowage-e2e-'));
  let child: ReturnType<typeof spawn>;

  function start(PORT, CDN_PORT) {
    const env = { DATA_DIR: dataDir, PORT, CDN_PORT, TRUST_PROXY: 'true', ...settings };
    child = spawn(process.execPath, [BIN], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    return new Promise<string[]>((resolve, reject) => {
      child.stdout.once('data', (banner) => resolve(String(banner).match(/http:\S+/g)));
      child.once('exit', () => reject(new Error('The server stopped before it was ready.')));
    });
  }

  async function halt() {
    child.kill('SIGTERM');
    const [code] = await once(child, 'exit');
    if (code !== 0) throw new Error(`The server exited with ${code}.`);
  }

  const [url, cdnUrl] = await start('0', '0');
  return {
    url,
    cdnUrl,
    dataDir,
    get pid() {
      return child.pid;
    },
    async restart() {
      await halt();
      await start(new URL(url).port, new URL(cdnUrl).port);
    },
    async stop() {
      await halt();
      await rm(dataDir, { recursive: true });
    },
  };
}
