import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @param {number} count */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map(
    (server) => /** @type {import('node:net').AddressInfo} */ (server.address()).port,
  );
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/**
 * Starts a server and waits until it is ready. Returns a function that stops it.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions & { cwd: string, killSignal: NodeJS.Signals }} options
 * @param {() => Promise<unknown>} probe Rejects until then.
 */
export async function startService(program, args, options, probe) {
  const logFile = join(options.cwd, 'log');
  const log = openSync(logFile, 'w');
  const child = spawn(program, args, { ...options, stdio: ['ignore', log, log] });
  closeSync(log);
  const exited = once(child, 'exit');
  async function stop() {
    child.kill(options.killSignal);
    await exited;
  }

  const deadline = Date.now() + 120_000;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    try {
      await probe();
      return stop;
    } catch {
      await sleep(200);
    }
  }
  await stop();
  throw new Error(`${program} did not start:\n${readFileSync(logFile, 'utf8').slice(-4000)}`);
}
