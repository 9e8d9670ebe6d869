import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { conda, findOrInstall, findProgram } from '../programs.mjs';
import { ROOT } from '../workspace.mjs';
import { freePorts, startService } from './start.mjs';

const HOME = join(ROOT, 'node_modules', '.cache', 'minio');

/**
 * Starts MinIO, a second S3 server, on loopback.
 * @param {string} folder An empty one.
 */
export async function startMinio(folder) {
  const minio = ensureMinio();
  const [port] = await freePorts(1);
  const endpoint = `http://127.0.0.1:${port}`;
  const env = {
    HOME: folder,
    PATH: process.env.PATH,
    MINIO_ROOT_USER: 'tests',
    MINIO_ROOT_PASSWORD: randomUUID(),
    // By default it opens a console on a public address, and asks its makers for a newer release.
    MINIO_BROWSER: 'off',
    MINIO_UPDATE: 'off',
  };
  const stop = await startService(
    minio,
    ['server', `--address=127.0.0.1:${port}`, '--quiet', 'data'],
    { cwd: folder, env, killSignal: 'SIGKILL' },
    async () => {
      if (!(await fetch(`${endpoint}/minio/health/cluster`)).ok) throw new Error('Not yet.');
    },
  );
  return { env: { TEST_MINIO_ENDPOINT: endpoint, TEST_MINIO_KEY: env.MINIO_ROOT_PASSWORD }, stop };
}

function ensureMinio() {
  const minio = findOrInstall(
    () => findProgram('minio', [join(HOME, 'bin')]),
    conda('minio-server', HOME),
  );
  if (minio) return minio;
  throw new Error(`These tests need MinIO's server, with minio on the PATH. Do one of these, and run them again:

  Install micromamba (https://mamba.readthedocs.io). The tests then fetch conda-forge's build.
  Build it from https://github.com/minio/minio into a folder on the PATH.`);
}
