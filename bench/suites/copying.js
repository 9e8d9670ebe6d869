import { execFile } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BIN, startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { workspaceOwner } from '../../testing/people';
import { scratchFolder, startRclone } from '../tools/programs.js';
import { interleaved, timed } from '../tools/rounds.js';

export const title = '`stowage push` beside `rclone copy` to `rclone serve webdav`: seconds';

const run = promisify(execFile);

const ROUNDS = Number(process.env.ROUNDS ?? 3);

async function smallFiles(folder) {
  for (let index = 0; index < 10_000; index++) {
    const parent = join(folder, String(index % 100));
    await mkdir(parent, { recursive: true });
    await writeFile(join(parent, `${index}.bin`), randomBytes(4096));
  }
  return 10_000 * 4096;
}

async function largeFile(folder) {
  await writeFile(join(folder, 'large.bin'), Array(2048).fill(randomBytes(2 ** 20)));
  return 2 * 2 ** 30;
}

/** A first copy, which must bring every byte, and then one with nothing to do. */
const twice = (size, copy, countBytes) => async () => {
  const name = randomUUID();
  // Otherwise one side's unsynced writes would be paid for by the other's syncs.
  await run('sync');
  const first = (await timed(() => copy(name))) / 1000;
  const again = (await timed(() => copy(name))) / 1000;
  const stored = await countBytes(name);
  if (stored !== size) throw new Error(`${stored} of ${size} bytes were stored.`);
  return { first, again };
};

async function sizeOf(folder) {
  let size = 0;
  for (const path of await readdir(folder, { recursive: true })) {
    const stats = await stat(join(folder, path));
    if (stats.isFile()) size += stats.size;
  }
  return size;
}

export async function measure(keep) {
  const server = keep(await startBuiltServer({ MAX_STORAGE: '100GB' }));
  const { client } = await workspaceOwner(server);
  const { secret } = await unwrap(client.apiKeys.create({ name: 'Benchmark' }));
  const env = { STOWAGE_URL: server.url, STOWAGE_KEY: secret };
  const served = keep(await scratchFolder()).path;
  const rclone = keep(await startRclone(served));

  const results = {};
  for (const [label, fill] of [
    ['10,000 files of 4 KB', smallFiles],
    ['One of 2 GiB', largeFile],
  ]) {
    const { path } = keep(await scratchFolder());
    const size = await fill(path);
    const subjects = {
      ours: twice(
        size,
        (name) => run(process.execPath, [BIN, 'push', path, name], { env }),
        async (name) => (await unwrap(client.files.get({ path: name }))).size,
      ),
      theirs: twice(
        size,
        (name) => rclone.copy(path, name),
        (name) =>
          sizeOf(join(served, name)).finally(() => rm(join(served, name), { recursive: true })),
      ),
    };
    const { ours, theirs } = await interleaved(ROUNDS, subjects, { warmUp: false });
    results[label] = {
      Stowage: ours.first,
      rclone: theirs.first,
      "rate ÷ rclone's": theirs.first / ours.first,
      'Stowage again': ours.again,
      'rclone again': theirs.again,
      'load average': loadavg()[0],
    };
  }
  return results;
}
