import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { apt, findOrInstall, findProgram, isRoot } from '../programs.mjs';
import { freePorts, startService } from './start.mjs';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN_HOME = '/usr/lib/postgresql';

/**
 * Starts a new PostgreSQL cluster on loopback.
 * @param {string} folder An empty one.
 */
export async function startPostgres(folder) {
  const initdb = ensurePostgres();
  const bin = dirname(realpathSync(initdb));
  const password = randomUUID();
  const [port] = await freePorts(1);

  // PostgreSQL refuses to run as root.
  const id = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = isRoot ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };

  writeFileSync(join(folder, 'password'), password);
  // A linguistic collation, as most databases have, so that a query which relies on another fails.
  const locale = ['--encoding=UTF8', '--locale-provider=icu', '--icu-locale=en-US'];
  const access = ['--username=tests', '--pwfile=password', '--auth=scram-sha-256'];
  execFileSync(initdb, ['--pgdata=data', '--no-sync', ...locale, ...access], options);

  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 500,
    // No test cuts the power.
    fsync: 'off',
  };
  const stop = await startService(
    join(bin, 'postgres'),
    ['-D', 'data', ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
    { ...options, killSignal: 'SIGQUIT' },
    async () => execFileSync(join(bin, 'pg_isready'), ['--host=127.0.0.1', `--port=${port}`]),
  );
  const TEST_DATABASE_URL = `postgres://tests:${password}@127.0.0.1:${port}/postgres`;
  return { env: { TEST_DATABASE_URL }, stop };
}

function findInitdb() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  return findProgram(
    'initdb',
    newestFirst.map((version) => join(DEBIAN_HOME, version, 'bin')),
  );
}

function ensurePostgres() {
  const initdb = findOrInstall(findInitdb, apt('postgresql'));
  if (initdb) return initdb;
  throw new Error(`These tests need PostgreSQL 15 or later, with initdb on the PATH. Install it with one of:

  sudo apt-get install postgresql    (Debian, Ubuntu)
  brew install postgresql@17 && brew link postgresql@17    (macOS)`);
}
