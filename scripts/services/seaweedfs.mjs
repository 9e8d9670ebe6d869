import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { conda, findOrInstall, findProgram } from '../programs.mjs';
import { ROOT } from '../workspace.mjs';
import { freePorts, startService } from './start.mjs';

const HOME = join(ROOT, 'node_modules', '.cache', 'seaweedfs');

/**
 * Starts SeaweedFS, an S3 server, on loopback.
 * @param {string} folder An empty one.
 */
export async function startSeaweedFs(folder) {
  const weed = ensureSeaweedFs();
  const credentials = { accessKeyId: 'tests', secretAccessKey: randomUUID() };
  const identity = {
    name: 'tests',
    credentials: [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }],
    actions: ['Admin', 'Read', 'List', 'Write'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));

  const portFlags = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `-${part}.port`,
    `-${part}.port.grpc`,
  ]);
  const ports = await freePorts(portFlags.length);
  const endpoint = `http://127.0.0.1:${ports[0]}`;
  const args = [
    ...['server', '-dir=.', '-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
    // By default it listens on a public address, and reports its use.
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-filer.localSocket=filer.sock', '-s3.localSocket=s3.sock'],
    ...['-master.volumeSizeLimitMB=256', '-volume.max=1000', '-volume.minFreeSpace=100MiB'],
    ...portFlags.map((flag, index) => `${flag}=${ports[index]}`),
  ];
  // Each test has a bucket, and each bucket would get seven volumes.
  const env = { WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' };

  const { S3 } = await import('@aws-sdk/client-s3');
  const s3 = new S3({ endpoint, region: 'us-east-1', credentials, forcePathStyle: true });
  // It answers well before it can store anything.
  const stop = await startService(
    weed,
    args,
    { cwd: folder, env, killSignal: 'SIGKILL' },
    async () => {
      const Bucket = `probe-${randomUUID()}`;
      await s3.createBucket({ Bucket });
      await s3.putObject({ Bucket, Key: 'probe', Body: 'probe' });
    },
  );
  return { env: { TEST_S3_ENDPOINT: endpoint, TEST_S3_KEY: credentials.secretAccessKey }, stop };
}

export function ensureSeaweedFs() {
  const weed = findOrInstall(
    () => findProgram('weed', [join(HOME, 'bin')]),
    conda('seaweedfs', HOME),
  );
  if (weed) return weed;
  throw new Error(`These tests need SeaweedFS 4.18 or later, with weed on the PATH. Do one of these, and run them again:

  Install micromamba (https://mamba.readthedocs.io). The tests then fetch conda-forge's build.
  brew install seaweedfs    (macOS)
  Unpack weed from https://github.com/seaweedfs/seaweedfs/releases into a folder on the PATH.`);
}
