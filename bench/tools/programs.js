import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const run = promisify(execFile);

export const PEERS = fileURLToPath(new URL('../peers', import.meta.url));

/** Holds all of a process's threads to one core. Servers get the first, and the load the second. */
export const pin = ({ pid }, core = 0) => run('taskset', ['-apc', String(core), String(pid)]);

/** In microseconds, over all of a process's threads. Waiting for a core doesn't count. */
export function cpuTimeOf({ pid }) {
  const read = (thread) => readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8');
  const times = readdirSync(`/proc/${pid}/task`).map((thread) => Number.parseInt(read(thread), 10));
  return times.reduce((sum, nanoseconds) => sum + nanoseconds) / 1000;
}

export async function scratchFolder(files = {}) {
  const path = await mkdtemp(join(tmpdir(), 'stowage-bench-'));
  for (const [name, content] of Object.entries(files)) await writeFile(join(path, name), content);
  return { path, stop: () => rm(path, { recursive: true }) };
}

/** One of the servers in `peers/server.js`, on a folder. */
export function startPeer(name, folder) {
  return startProgram((port) => [process.execPath, join(PEERS, 'server.js'), name, folder, port]);
}

/** As one process, with an access log, since Stowage records each request too. */
export function startNginx(folder) {
  return startProgram(async (port) => {
    const file = join(folder, 'nginx.conf');
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
    await writeFile(
      file,
      `daemon off; master_process off; pid nginx.pid; events {}
      http {
        access_log access.log; keepalive_requests 100000000;
        ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
        server { listen 127.0.0.1:${port}; root .; }
      }`,
    );
    return ['nginx', '-p', folder, '-c', file, '-e', 'stderr'];
  });
}

/** `rclone serve webdav` on a folder, and `rclone copy` to it. `scripts/bench.mjs` sets RCLONE. */
export async function startRclone(folder) {
  const rclone = [process.env.RCLONE ?? 'rclone', '--config=', '--quiet'];
  const server = await startProgram((port) => [
    ...rclone,
    ...['serve', 'webdav', folder, `--addr=127.0.0.1:${port}`],
  ]);
  // By default its client waits 10 ms between requests, which would hold it to 30 files a second.
  const options = [
    `--webdav-url=${server.url}`,
    '--webdav-vendor=rclone',
    '--webdav-pacer-min-sleep=0',
  ];
  const copy = (local, remote) =>
    run(rclone[0], [...rclone.slice(1), 'copy', local, `:webdav:${remote}`, ...options]);
  return { ...server, copy };
}

async function startProgram(commandFor) {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const [program, ...words] = await commandFor(String(port));
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, words, { env, stdio: 'inherit' });
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(url, { method: 'OPTIONS' }).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`${program} did not start.`);
    await sleep(50);
  }
  return { url, pid: child.pid, stop: () => child.kill() && once(child, 'exit') };
}

/** Runs wrk on the second core, and refuses a run in which any request failed. */
export async function wrk(url, { seconds = 3, connections = 32, timeout = 30, script } = {}) {
  const options = ['-t1', `-c${connections}`, `-d${seconds}s`, `--timeout=${timeout}s`];
  if (script) options.push('-s', script);
  const address = url.replace('localhost', '127.0.0.1');
  const { stdout } = await run('taskset', ['-c', '1', 'wrk', ...options, address]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`);
  return {
    perSecond: Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)[1]),
    requests: Number(/(\d+) requests in/.exec(stdout)[1]),
  };
}
