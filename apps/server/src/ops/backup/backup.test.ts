import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test } from 'vitest';
import { countBlobs } from '../../../../../testing/count-blobs';
import { fillFolder } from '../../../../../testing/fill-folder';
import { createInstallation } from '../../../../../testing/installation';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { collectingReport, problemsIn } from '../../../../../testing/reports';
import { startTestServer } from '../../../../../testing/start-server';
import { blobIdOf, withStoresOf } from '../../../../../testing/stores';
import { MINUTE } from '../../base/clock';
import { backUp } from './backup';
import { withBackup } from './open-backup';
import { restore } from './restore';

async function setUp() {
  const [server, target] = await Promise.all([startTestServer(), createInstallation()]);
  onTestFinished(server.stop);
  onTestFinished(target.remove);
  const folder = join(target.folder, 'backup');
  return {
    ...(await workspaceOwner(server)),
    server,
    target,
    folder,
    /** `before` runs ahead of each read of a blob, which is after the snapshot. */
    back: ({ into = folder, report = collectingReport(), before = () => {}, ...options } = {}) =>
      withStoresOf(server, (stores) => {
        const read = (id) => Promise.resolve(before()).then(() => stores.blobs.read(id));
        return backUp({ ...stores, blobs: { read } }, into, report, options);
      }),
    restoreInto: (where, { report = collectingReport(), ...options } = {}) =>
      withBackup(folder, (backup) =>
        withStoresOf(where, (stores) => restore(backup, stores, report, options)),
      ),
  };
}

const rowsOf = (table) => (stores) => stores.db.selectFrom(table).selectAll().execute();

const fileOf = (backup, blobId) => join(backup, 'blobs', blobId.slice(0, 2), blobId);

async function editManifest(folder, change) {
  const file = join(folder, 'backup.json');
  await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, 'utf8')), ...change }));
}

test('is of one moment, though a write follows each of its reads', async () => {
  const { server, upload, folder } = await setUp();
  await upload('/before.txt');
  let writes = 0;
  const writeAfterEachQuery = {
    transformQuery: ({ node }) => node,
    transformResult: ({ result }) => upload(`/during/${++writes}.txt`).then(() => result),
  };

  await withStoresOf(server, (stores) =>
    backUp(
      { ...stores, db: stores.db.withPlugin(writeAfterEachQuery) },
      folder,
      collectingReport(),
    ),
  );

  expect(writes).toBeGreaterThan(20);
  expect(await withBackup(folder, problemsIn)).toEqual([]);
  // One write follows the hold on the sweeper, which comes before the snapshot.
  expect(await withBackup(folder, rowsOf('versions'))).toHaveLength(2);
});

test('carries tables of many pages, and folders of any depth', async () => {
  const { server, target, workspace, upload, back, restoreInto } = await setUp();
  await fillFolder(server, workspace.id, '/many', 2500);
  const { etag } = await upload(`${'/deep'.repeat(60)}/a.txt`, 'sample');
  const { db, traffic } = server.deps;
  await db.updateTable('versions').set({ etag }).execute();
  const sums = Array.from({ length: 2500 }, (_, nth) => {
    return {
      scopeId: `scope ${nth % 2}`,
      start: nth % 3,
      path: `/${nth}`,
      requests: 1,
      bytes: nth,
    };
  });
  await traffic.insertInto('fileHours').values(sums).execute();

  await back();
  await restoreInto(target);

  await withStoresOf(target, async (stores) => {
    const nodesOf = ({ db }) => db.selectFrom('nodes').selectAll().orderBy('id').execute();
    expect(await nodesOf(stores)).toEqual(await nodesOf(server.deps));
    expect(await problemsIn(stores)).toEqual([]);
    const restored = stores.traffic.selectFrom('fileHours').selectAll().orderBy('bytes');
    expect(await restored.execute()).toEqual(sums);
  });
});

test('the sweeper waits for it, and then goes on', async () => {
  const { server, files, upload, folder, back } = await setUp();
  const file = await upload('/a.txt', 'deleted during the backup');

  await back({
    async before() {
      await unwrap(files.trash(file));
      await unwrap(files.purge(file));
      await server.deps.db.updateTable('looseBlobs').set({ sweepAt: 0 }).execute();
      await runRecurringJobs(server);
    },
  });

  expect(await withBackup(folder, rowsOf('versions'))).toMatchObject([{ id: file.uuid }]);
  expect(await withBackup(folder, problemsIn)).toEqual([]);
  await runRecurringJobs(server);
  expect(await countBlobs(server)).toBe(0);
});

test('one that has hung or died is not taken for whole, and holds the sweeper for ten minutes', async () => {
  const { server, target, files, upload, folder, back, restoreInto } = await setUp();
  await upload('/a.txt', 'old');
  await files.overwrite({ path: '/a.txt', version: 1, content: 'new' });

  await back({
    async before() {
      await expect(restoreInto(target)).rejects.toThrow('was never finished');
      await expect(startTestServer({ DATA_DIR: folder })).rejects.toThrow('is a backup');
      await server.deps.db.updateTable('looseBlobs').set({ sweepAt: 0 }).execute();
      server.skip(9 * MINUTE);
      await runRecurringJobs(server);
      expect(await countBlobs(server)).toBe(2);
      server.skip(2 * MINUTE);
      await runRecurringJobs(server);
      expect(await countBlobs(server)).toBe(1);
    },
  });
});

test('goes only into an empty folder', async () => {
  const { folder, back } = await setUp();
  await mkdir(folder);
  await writeFile(join(folder, 'mine.txt'), '');
  await expect(back()).rejects.toThrow('is not empty');
  expect(await readdir(folder)).toEqual(['mine.txt']);
});

test('stops at a file that has lost its bytes, unless told to go on', async () => {
  const { server, workspace, upload, folder, back } = await setUp();
  await upload('/sound.txt');
  await server.deps.blobs.delete(await blobIdOf(server, await upload('/lost.txt')));
  const problem = `${workspace.path}/lost.txt, version 1: its bytes are missing`;

  await expect(back()).rejects.toThrow(problem);
  expect(await readdir(folder)).toEqual([]);

  const report = collectingReport();
  await back({ skipDamaged: true, report });
  expect(report.problems).toEqual([expect.stringContaining(problem)]);
  expect(await withBackup(folder, problemsIn)).toEqual(report.problems);
});

test('shares sound files with an earlier one, and stands without it', async () => {
  const { server, target, upload, folder, back } = await setUp();
  const earlier = join(target.folder, 'earlier');
  const same = await blobIdOf(server, await upload('/same.txt'));
  const rotten = await blobIdOf(server, await upload('/rotten.txt'));
  await back({ into: earlier });
  await writeFile(fileOf(earlier, rotten), 'CONTENT');
  await upload('/new.txt');

  await back({ reuse: earlier });

  expect((await stat(fileOf(folder, same))).nlink).toBe(2);
  await rm(earlier, { recursive: true });
  expect(await withBackup(folder, problemsIn)).toEqual([]);
});

test('a restore refuses stores that have accounts, and changes nothing in them', async () => {
  const { server, upload, contents, back, restoreInto } = await setUp();
  await upload('/before.txt');
  await back();
  await upload('/after.txt');
  await expect(restoreInto(server)).rejects.toThrow('a restore overwrites nothing');
  expect(await contents()).toEqual(['/after.txt@1', '/before.txt@1']);
});

test('a restore that is cut off shows nothing, and can be run again', async () => {
  const { server, target, upload, back, restoreInto } = await setUp();
  const blobId = await blobIdOf(server, await upload('/a.txt', 'all of it'));
  await server.restart();
  await back();
  const report = collectingReport((task) => {
    if (task === 'Copying records') throw new Error('Cut off');
  });

  await expect(restoreInto(target, { report })).rejects.toThrow('Cut off');
  await withStoresOf(target, async (stores) => {
    expect(await rowsOf('users')(stores)).toEqual([]);
    await stores.blobs.delete(blobId);
    await stores.blobs.put(blobId, [Buffer.from('all o')]);
  });

  await restoreInto(target);
  await withStoresOf(target, async (stores) => {
    expect(await rowsOf('versions')(stores)).toMatchObject([{ blobId }]);
    expect(await problemsIn(stores)).toEqual([]);
    expect(await stores.traffic.selectFrom('hits').select('id').execute()).toHaveLength(1);
  });
});

test.each([
  ['a changed blob', (_folder, blob) => writeFile(blob, 'CONTENT'), 'its bytes have changed'],
  ['a missing blob', (_folder, blob) => rm(blob), 'its bytes are missing'],
  ['a cut database', (folder) => writeFile(join(folder, 'stowage.sqlite'), ''), 'is damaged'],
  ['no traffic', (folder) => rm(join(folder, 'traffic.sqlite')), 'is damaged'],
  ['no manifest', (folder) => rm(join(folder, 'backup.json')), 'is not a backup'],
  ['a cut manifest', (folder) => writeFile(join(folder, 'backup.json'), '{"for'), 'is damaged'],
  [
    'a newer layout',
    (folder) => editManifest(folder, { format: 2, release: '9.0.0', files: 'elsewhere' }),
    'made by a newer release of Stowage (9.0.0)',
  ],
  [
    'a newer database',
    (folder) => editManifest(folder, { migrations: ['999-future'] }),
    'made by a newer release',
  ],
])('a restore refuses a backup with %s', async (_name, spoil, message) => {
  const { server, target, upload, folder, back, restoreInto } = await setUp();
  const blobId = await blobIdOf(server, await upload('/a.txt'));
  await back();
  await spoil(folder, fileOf(folder, blobId));

  await expect(restoreInto(target)).rejects.toThrow(message);
  expect(await withStoresOf(target, rowsOf('users'))).toEqual([]);
});
