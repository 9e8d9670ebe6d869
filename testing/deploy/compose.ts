import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startPostgres } from '../../scripts/services/postgres.mjs';
import { ensureSeaweedFs } from '../../scripts/services/seaweedfs.mjs';
import { freePorts, startService } from '../../scripts/services/start.mjs';
import { ROOT } from '../../scripts/workspace.mjs';
import { fromCondaForge, run } from './tools';

/** SeaweedFS keeps the ports that the file gives it, on a loopback address of its own. */
const S3_HOST = '127.0.83.33';

/** The services, as Compose reads them once .env is filled in as the docs say. */
export function readServices(folder) {
  cpSync(join(ROOT, 'deploy'), folder, { recursive: true });
  const example = readFileSync(join(folder, '.env.example'), 'utf8');
  const compose = fromCondaForge('docker-compose');
  function read(settings) {
    writeFileSync(join(folder, '.env'), settings);
    return JSON.parse(run(compose, ['config', '--format=json'], { cwd: folder })).services;
  }
  assert.throws(() => read(example), /Set it in \.env/);
  return read(example.replace(/=$/gm, () => `=${randomBytes(24).toString('hex')}`));
}

/**
 * Runs the services as processes on loopback, with the file's own commands and settings but for
 * addresses. PostgreSQL is the tests' own. `keep` takes the function that stops each.
 */
export async function startServices(services, image, folder, keep) {
  function folderFor(name) {
    mkdirSync(join(folder, name));
    return join(folder, name);
  }
  const [api, cdn, metrics, https] = await freePorts(4);
  const postgres = await startPostgres(folderFor('postgres'));
  keep(postgres.stop);
  keep(await startS3(services, folderFor('s3')));

  const { environment } = services.stowage;
  const env = {
    ...image.env,
    ...environment,
    ...{ HOST: '127.0.0.1', PORT: api, CDN_PORT: cdn, METRICS_PORT: metrics },
    STOWAGE_PASSWORD: randomBytes(12).toString('hex'),
    DATABASE_URL: postgres.env.TEST_DATABASE_URL,
    S3_ENDPOINT: environment.S3_ENDPOINT.replace('//s3:', `//${S3_HOST}:`),
  };
  const options = { cwd: folderFor('stowage'), env, uid: image.uid, gid: image.gid };
  const [program, ...args] = image.entrypoint;
  const isHealthy = async () => run('sh', ['-c', image.healthCheck], options);
  await assert.rejects(isHealthy);
  keep(await startService(program, args, { ...options, killSignal: 'SIGTERM' }, isHealthy));

  const caddy = await startCaddy(services, folderFor('caddy'), { api, cdn, https });
  keep(caddy.stop);
  return {
    publicUrl: env.PUBLIC_URL,
    metricsUrl: `http://127.0.0.1:${metrics}/metrics`,
    dataDir: env.DATA_DIR,
    curl: caddy.curl,
    command: (...words) => run(program, words, options),
  };
}

async function startS3({ s3, bucket }, cwd) {
  const PATH = `${dirname(ensureSeaweedFs())}:${process.env.PATH}`;
  const options = { cwd, env: { ...s3.environment, PATH } };
  const local = (words) =>
    words.map((word) =>
      word
        .replace(/(?<==|\/\/)(s3(?=:|$)|0\.0\.0\.0)/g, S3_HOST)
        .replace('=/data', `=${cwd}`)
        .replaceAll('$$', '$'),
    );
  const runWords = ([program, ...args]) => run(program, args, { ...options, timeout: 120_000 });

  const [program, ...args] = local([...s3.entrypoint, ...s3.command]);
  const sockets = ['-filer.localSocket=filer.sock', '-s3.localSocket=s3.sock'];
  const stop = await startService(
    program,
    [...args, ...sockets],
    { ...options, killSignal: 'SIGKILL' },
    async () => runWords(local(s3.healthcheck.test.slice(1))),
  );
  try {
    // Twice, since each `up` runs it.
    for (let time = 0; time < 2; time++) {
      assert.match(runWords(local([...bucket.entrypoint, ...bucket.command])), /"fsync":\s+true/);
    }
    assert.equal((await fetch(`http://${S3_HOST}:8333/stowage`)).status, 403);
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

/** With certificates of its own making, which nothing but the `curl` that it gives will trust. */
async function startCaddy({ caddy: { environment } }, cwd, ports) {
  const caddy = fromCondaForge('caddy');
  const options = { cwd, env: { ...environment, HOME: cwd } };
  const file = join(ROOT, 'deploy', 'Caddyfile');
  run(caddy, ['validate', '--config', file], options);

  const onLoopback = [
    ...['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'],
    ...['default_bind 127.0.0.1', `https_port ${ports.https}`],
  ];
  const config = readFileSync(file, 'utf8')
    .replace('{\n', `{\n${onLoopback.join('\n')}\n`)
    .replaceAll('stowage:8080', `127.0.0.1:${ports.api}`)
    .replaceAll('stowage:8081', `127.0.0.1:${ports.cdn}`);
  writeFileSync(join(cwd, 'Caddyfile'), config);

  const authority = join(cwd, '.local/share/caddy/pki/authorities/local/root.crt');
  const route = ['--noproxy', '*', '--connect-to', `::127.0.0.1:${ports.https}`];
  const curl = (...args) =>
    run('curl', ['-sSf', '--cacert', authority, ...route, ...args], {
      encoding: 'buffer',
      maxBuffer: 2 ** 30,
    });
  const stop = await startService(
    caddy,
    ['run'],
    { ...options, killSignal: 'SIGKILL' },
    async () => {
      for (const host of Object.values(environment)) curl(`https://${host}/readyz`);
    },
  );
  return { curl, stop };
}
