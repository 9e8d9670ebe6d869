import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';
import { DAY, HOUR } from '../../base/clock';

const server = serverForTests();

const after = (time) => new Date(server.deps.clock.now() + time);
const lockedAt = (path) => ({
  status: 423,
  error: { code: 'locked', message: expect.stringContaining(path) },
});

test('a lock is shown and recorded, holds the folders above, and can be lifted', async () => {
  const { client, files, upload } = await workspaceOwner(server);
  const { id, uuid } = await upload('/a/b/record.txt');
  const { nextCursor: cursor } = await unwrap(files.changes());
  expect(await unwrap(files.lock({ id, locked: true }))).toMatchObject({
    uuid,
    locked: true,
    retainUntil: null,
  });
  await files.lock({ id, locked: true });

  await unwrap(files.moveFolder({ oldPath: '/a/b', newPath: '/c/d' }));
  expect((await unwrap(files.list())).entries).toMatchObject([
    { holdsLocks: false },
    { holdsLocks: true },
  ]);
  expect(await files.trashFolder('/c')).toMatchObject(lockedAt('/c/d/record.txt'));
  expect(await client.workspaces.delete({ name: 'Test Workspace' })).toMatchObject(
    lockedAt('/c/d/record.txt'),
  );
  expect(await unwrap(files.duplicate(uuid))).toMatchObject({ locked: false });
  expect(await problemsIn(server.deps)).toEqual([]);

  await unwrap(files.lock({ id, locked: false }));
  await unwrap(files.trashFolder('/c'));
  const { changes } = await unwrap(files.changes({ cursor }));
  expect(changes.filter((change) => change.id === id).map(({ action }) => action)).toEqual([
    'locked',
    'unlocked',
  ]);
});

test('a locked folder stays where it is, and its contents are free', async () => {
  const { files, upload } = await workspaceOwner(server);
  const file = await upload('/top/kept/a.txt');
  const { id } = await unwrap(files.get({ path: '/top/kept' }));
  await files.lock({ id, locked: true });

  expect(await files.rename({ uuid: id, name: 'other' })).toMatchObject(lockedAt('/top/kept'));
  expect(await files.trashFolder('/top/kept')).toMatchObject(lockedAt('/top/kept'));
  expect(await files.trashFolder('/top')).toMatchObject(lockedAt('/top/kept'));
  await unwrap(files.trash(file));
  await unwrap(files.restoreFolder('/top/kept'));
  await unwrap(files.trash(file));
  await unwrap(files.purgeFolder('/'));
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('retainUntil can only be put later, outlasts unlocking, and ends at its time', async () => {
  const { files, upload } = await workspaceOwner(server);
  const file = await upload('/records/a.txt');
  const retain = (retainUntil) => files.lock({ id: file.id, retainUntil });
  await unwrap(retain(after(HOUR)));
  const retainUntil = after(2 * HOUR);
  expect(await unwrap(retain(retainUntil))).toMatchObject({ locked: false, retainUntil });
  expect(await retain(after(HOUR))).toMatchObject(lockedAt('never earlier'));
  await unwrap(files.lock({ id: file.id, locked: false }));
  expect(await files.trash(file)).toMatchObject(lockedAt(retainUntil.toISOString()));

  server.skip(2 * HOUR);
  expect((await unwrap(files.get({ id: file.id }))).retainUntil).toBeNull();
  await unwrap(files.trashFolder('/records'));
  await runRecurringJobs(server);
  expect((await unwrap(files.get({ path: '/' }))).holdsLocks).toBe(false);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('a time that is past, too far off or for a folder is a 400 that says so', async () => {
  const { files, upload, workspace } = await workspaceOwner(server);
  const { id } = await upload('/a.txt');
  for (const [change, cause] of [
    [{ id, retainUntil: after(-1) }, 'in the future'],
    [{ id, retainUntil: after(31 * 365 * DAY) }, 'at most 30 years'],
    [{ id, retainUntil: new Date('never') }, 'ISO 8601'],
    [{ id: workspace.id, retainUntil: after(DAY) }, 'Only a file'],
    [{ id, locked: true, retainUntill: after(DAY) }, 'retainUntill'],
    [{ id }, 'Give locked or retainUntil'],
  ]) {
    expect(await files.lock(change)).toMatchObject({
      status: 400,
      error: { message: expect.stringContaining(cause) },
    });
  }
});

test('publishing a locked file leaves its trashed versions locked, until they are unlocked too', async () => {
  const { files, upload } = await workspaceOwner(server);
  const { id, uuid } = await upload('/a.txt');
  await files.setAccess({ uuid, access: 'private' });
  await files.trash(await upload('/a.txt'));
  await files.lock({ id, locked: true });
  await unwrap(files.setAccess({ uuid, access: 'public' }));

  expect(await files.purgeFolder('/')).toMatchObject(lockedAt('/a.txt'));
  const [trashed] = await unwrap(files.listAll({ trash: true }));
  await unwrap(files.lock({ id: trashed.id, locked: false }));
  await unwrap(files.purgeFolder('/'));
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('a resumable upload onto a locked file is refused at once, and not tried again', async () => {
  const { files, upload } = await workspaceOwner(server);
  await files.lock({ id: (await upload('/a.bin')).id, locked: true });
  const file = new Blob([new Uint8Array(9 * 1024 * 1024)]);
  expect(await files.upload({ name: 'a.bin', file })).toMatchObject(lockedAt('/a.bin'));
});
