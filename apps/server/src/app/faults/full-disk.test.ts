import { spawnSync } from 'node:child_process';
import { appendFile, mkdir, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwrap } from '@stowage/api-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isAtScale } from '../../../../../testing/back-ends';
import { createInstallation, spawnStowage } from '../../../../../testing/installation';
import { PASSWORD, visitor, workspaceOwner } from '../../../../../testing/people';

const MB = 1024 * 1024;

/** Runs a command with a disk of 64 MB that it alone sees. A user namespace needs no rights. */
function onSmallDisk(folder, script = 'exec "$@"') {
  const mount = 'mount -t tmpfs -o size=64m tmpfs "$0"';
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', `${mount} && ${script}`, folder];
}

/** Sends standard output to that disk, from where `tail` passes it on. */
const LOG_TO_DISK = 'touch "$0/log" && { tail -f --pid=$$ "$0/log" & } && exec "$@" >> "$0/log"';

const [program, ...words] = onSmallDisk(tmpdir());
const hasSmallDisks = spawnSync(program, [...words, 'true']).status === 0;

async function setUp(script?) {
  const server = await createInstallation({ LOG_LEVEL: 'info' });
  onTestFinished(server.remove);
  await mkdir(server.dataDir);
  await server.start(onSmallDisk(server.dataDir, script));
  const dataDir = `/proc/${server.server.child.pid}/root${server.dataDir}`;
  const filler = join(dataDir, 'filler');
  const owner = await workspaceOwner({ ...server, dataDir });
  const fill = () => expect(appendFile(filler, Buffer.alloc(64 * MB))).rejects.toThrow('ENOSPC');
  return {
    ...owner,
    server,
    kept: await owner.upload('/kept.txt', 'kept'),
    room: async () => statfs(dataDir).then(({ bavail, bsize }) => bavail * bsize),
    fill,
    /** Takes what the reserve gives up, too. */
    async exhaust() {
      await fill();
      await owner.files.create({ path: '/kept.txt' });
      await fill();
    },
    free: () => rm(filler),
  };
}

const DISK_FULL = {
  status: 507,
  error: { code: 'disk_full', message: expect.stringContaining('disk is full') },
};

describe.runIf(hasSmallDisks && !isAtScale)('a full disk (needs Linux user namespaces)', () => {
  test('refuses an upload that outgrows it, and has its room back', async () => {
    const { server, files, upload, contents, room } = await setUp();
    const file = new Blob([Buffer.alloc(20 * MB)]);
    await upload('/first.bin', Buffer.alloc(15 * MB));
    await upload('/second.bin', Buffer.alloc(15 * MB));
    const before = await room();

    expect(await files.upload({ file, name: 'third.bin' })).toMatchObject(DISK_FULL);
    expect(await room()).toBeGreaterThan(before - MB);
    await upload('/small.txt');
    expect(await contents()).toEqual([
      '/first.bin@1',
      '/kept.txt@1',
      '/second.bin@1',
      '/small.txt@1',
    ]);
    expect(server.server.output.stdout).toContain('"code":"ENOSPC"');
  });

  test('lets people sign in and delete, which makes room at once', async () => {
    const { server, email, files, upload, fill, room } = await setUp();
    for (const name of 'abcd') await upload(`/large/${name}.bin`, Buffer.alloc(7 * MB));
    await fill();

    await unwrap(visitor(server).client.auth.logIn({ email, password: PASSWORD }));
    expect(await files.upload({ file: new Blob(['x']), name: 'a.txt' })).toMatchObject(DISK_FULL);
    await unwrap(files.trashFolder('/large'));
    await unwrap(files.purgeFolder('/large'));
    await expect.poll(room, { timeout: 20_000 }).toBeGreaterThan(20 * MB);
    await upload('/a.txt');
  });

  test('past its reserve refuses changes to the database, serves reads, and mends once there is room', async () => {
    const { server, client, files, kept, contents, exhaust, free } = await setUp();
    const changes = [
      () => files.create({ path: '/folder' }),
      () => files.overwrite({ path: '/kept.txt', version: 1, content: 'new' }),
      () => files.move({ uuid: kept.uuid, newPath: '/moved.txt' }),
    ];
    await exhaust();

    for (const change of changes) expect(await change()).toMatchObject(DISK_FULL);
    expect(await contents()).toEqual(['/kept.txt@1']);
    expect(await (await fetch(kept.url)).text()).toBe('kept');
    const { output } = server.server;
    expect(output.stdout).toContain('"code":"SQLITE_FULL"');
    await vi.waitUntil(() => output.stdout.includes('Traffic was not written'), 20_000);

    await free();
    for (const change of changes) await unwrap(change());
    expect(await contents()).toEqual(['/folder/', '/moved.txt@1']);
    const range = { from: new Date(0), to: new Date(Date.now() + 60_000) };
    await vi.waitFor(
      async () => expect(await unwrap(client.traffic.rawLogs(range))).toHaveLength(2),
      20_000,
    );
  });

  test('does not stop a server that logs to it', async () => {
    const { server, files, exhaust, free } = await setUp(LOG_TO_DISK);
    await exhaust();
    for (let attempt = 0; attempt < 20; attempt++) {
      expect(await files.create({ path: '/folder' })).toMatchObject(DISK_FULL);
    }
    await free();
    await unwrap(files.create({ path: '/folder' }));
    await unwrap(files.changes());
    await vi.waitUntil(() => server.server.output.stdout.includes('/storage/changes'), 20_000);
  });

  test('stops a backup, which leaves nothing on it', async () => {
    const server = await createInstallation();
    onTestFinished(server.remove);
    await server.start();
    await (await workspaceOwner(server)).upload('/large.bin', Buffer.alloc(65 * MB));
    const disk = join(server.folder, 'disk');
    await mkdir(disk);

    const launcher = onSmallDisk(disk, '{ "$@"; echo "status $?"; ls -A "$0"; }');
    const { stdout, stderr } = await spawnStowage(['backup', disk], server.env, launcher).ended;
    expect(stderr).toMatch(/^stowage: A disk is full \(ENOSPC.*\)\.$/m);
    expect(stdout).toBe('status 1\n');
  });
});
