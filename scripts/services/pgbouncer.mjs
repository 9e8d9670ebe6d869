import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apt, findOrInstall, findProgram, isRoot } from '../programs.mjs';
import { freePorts, startService } from './start.mjs';

/**
 * Starts PgBouncer on loopback, in front of one database.
 * @param {string} databaseUrl
 * @param {'session' | 'transaction'} mode
 */
export async function startPgBouncer(databaseUrl, mode) {
  const url = new URL(databaseUrl);
  const [port = 0] = await freePorts(1);
  const folder = mkdtempSync(join(tmpdir(), 'stowage-service-'));
  chmodSync(folder, 0o711);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port} user=${url.username} password=${url.password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users.txt',
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  writeFileSync(join(folder, 'users.txt'), `"${url.username}" "${url.password}"\n`);

  const stop = await startService(
    ensurePgBouncer(),
    // It refuses to run as root.
    [...(isRoot ? ['--user=nobody'] : []), 'pgbouncer.ini'],
    { cwd: folder, killSignal: 'SIGKILL' },
    () => once(connect(port, '127.0.0.1').end(), 'connect'),
  );
  url.port = String(port);
  return { url: url.href, stop: () => stop().finally(() => rmSync(folder, { recursive: true })) };
}

export function ensurePgBouncer() {
  const program = findOrInstall(() => findProgram('pgbouncer', ['/usr/sbin']), apt('pgbouncer'));
  if (program) return program;
  throw new Error(`These tests need PgBouncer. Install it with one of:

  sudo apt-get install pgbouncer    (Debian, Ubuntu)
  brew install pgbouncer    (macOS)`);
}
