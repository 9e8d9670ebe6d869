import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fillFolder } from '../../../../../testing/fill-folder';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { serverForTests } from '../../../../../testing/server';
import { DAY } from '../../base/clock';
import { get, ownerWith, statusAt } from '../testing/requests';
import { MAX_CHANGES_READ } from './invalidations';

const server = serverForTests();

/** What a GET asks of the database. */
async function queriesFor(url) {
  const executor = server.deps.db.getExecutor();
  const spies = [vi.spyOn(executor, 'executeQuery'), vi.spyOn(server.deps.db, 'transaction')];
  const { status } = await get(url);
  const [queries, lookups] = spies.map(({ mock }) => [...mock.results]);
  for (const spy of spies) spy.mockRestore();
  const results = await Promise.all(queries.map(({ value }) => value));
  const changesRead = results.flatMap(({ rows }) => rows).filter((row) => 'fromPath' in row).length;
  return { status, changesRead, isLookedUp: lookups.length > 0 };
}

test('a look-up outlives writes to other paths, whose changes are read once', async () => {
  const { upload, files } = await ownerWith(server);
  const [{ latestUrl }, other] = [await upload('/a/b.txt'), await upload('/a/b.txt.old')];
  await Promise.all([get(latestUrl), get(other.url)]);
  await upload('/a/c.txt');
  await files.trash(other);
  expect(await queriesFor(latestUrl)).toMatchObject({ status: 200, isLookedUp: false });
  expect(await queriesFor(other.url)).toEqual({ status: 404, changesRead: 0, isLookedUp: true });
});

test('a large write is not read whole, and leaves nothing stale', async () => {
  const { files, workspace } = await ownerWith(server);
  const count = MAX_CHANGES_READ + 50;
  await fillFolder(server, workspace.id, '/many', count);
  const urls = [1, count].map((n) => `${server.cdnUrl}/${workspace.path}/many/file-${n}.txt`);
  for (const url of urls) expect(await statusAt(url)).toBe(200);

  await files.bulk({ action: 'trash', selection: { listing: { path: '/many' } } });
  expect(await queriesFor(urls[0])).toMatchObject({ status: 404, changesRead: MAX_CHANGES_READ });
  expect(await queriesFor(urls[1])).toMatchObject({ status: 404, changesRead: 0 });
});

test('a change that has expired unread leaves nothing stale', async () => {
  const { upload, files } = await ownerWith(server);
  const file = await upload('/a.txt');
  await get(file.url);
  await files.setAccess({ path: '/a.txt', access: 'private' });
  server.skip(31 * DAY);
  onTestFinished(() => server.skip(-31 * DAY));
  await runRecurringJobs(server);
  expect(await statusAt(file.url)).toBe(403);
});

// Few names, so that operations collide.
const FOLDERS = ['/a', '/b', '/a/a', '/a/b'];
const PATHS = ['', ...FOLDERS].flatMap((folder) => [`${folder}/x.txt`, `${folder}/index.html`]);

const WRITES = {
  upload: ({ upload }, { path, content }) => upload(path, content),
  overwrite: ({ files }, { live, content }) => files.overwrite({ uuid: live.uuid, content }),
  move: ({ files }, { live, path, all }) => files.move({ uuid: live.uuid, newPath: path, all }),
  moveFolder: ({ files }, { folder, other }) =>
    files.moveFolder({ oldPath: folder, newPath: other }),
  moveContents: ({ files }, { folder, other }) =>
    files.bulk({ action: 'move', selection: { listing: { path: folder } }, destination: other }),
  trash: ({ files }, { live, all }) => files.trash({ uuid: live.uuid, all }),
  trashFolder: ({ files }, { folder }) => files.trashFolder(folder),
  restore: ({ files }, { trashed, all }) => files.restore({ uuid: trashed.uuid, all }),
  restoreFolder: ({ files }, { folder }) => files.restoreFolder(folder),
  purge: ({ files }, { trashed, all }) => files.purge({ uuid: trashed.uuid, all }),
  fileAccess: ({ files }, { live, access }) => files.setAccess({ uuid: live.uuid, access }),
  folderAccess: ({ files }, { folder, access, all }) =>
    files.setAccess({ path: folder, access, clearExceptions: all }),
  topAccess: ({ files }, { access }) => files.setAccess({ path: '/', access }),
  settings: ({ save }, { pick, all }) => save({ browserCacheSeconds: pick, versions: all }),
};

const write = fc.record({
  name: fc.constantFrom('upload', 'upload', ...Object.keys(WRITES)),
  path: fc.constantFrom(...PATHS),
  folder: fc.constantFrom(...FOLDERS),
  other: fc.constantFrom(...FOLDERS),
  access: fc.constantFrom('public', 'private', 'inherit'),
  pick: fc.nat(1000),
  all: fc.boolean(),
});

test('after any writes, a cached URL is answered as one that was never asked for', async () => {
  async function answerAt(url, headers) {
    const { status, text, headers: got } = await get(url, headers);
    return { url: url.split('?')[0], status, text, etag: got.etag, keep: got['cache-control'] };
  }

  async function holdsAfter(rounds) {
    const host = `${randomUUID()}.example.com`;
    const owner = await ownerWith(server, { boundDomain: host });
    const requests = new Map([
      ...PATHS.map((path) => [`${server.cdnUrl}/${owner.workspace.path}${path}`, {}]),
      ...FOLDERS.map((folder) => [`${server.cdnUrl}${folder}/`, { host }]),
    ]);
    for (const path of PATHS.slice(0, 7)) {
      const { uuid, id } = await owner.upload(path, path);
      requests.set(`${server.cdnUrl}/${path.endsWith('.txt') ? id : uuid}`, {});
    }
    async function anyFile(pick, trash) {
      const { entries } = (await owner.files.list({ trash, search: '.', stacked: false })).data;
      return entries[pick % entries.length] ?? { uuid: randomUUID() };
    }

    for (const writes of [[], ...rounds]) {
      for (const step of writes) {
        const [live, trashed] = await Promise.all([anyFile(step.pick), anyFile(step.pick, true)]);
        await WRITES[step.name](owner, { ...step, live, trashed, content: randomUUID() });
      }
      const answers = (query) =>
        Promise.all(Array.from(requests, ([url, headers]) => answerAt(url + query, headers)));
      expect(await answers(''), JSON.stringify(writes)).toEqual(await answers(`?${randomUUID()}`));
    }
  }

  const round = fc.array(write, { minLength: 1, maxLength: 2 });
  await fc.assert(fc.asyncProperty(fc.array(round, { minLength: 20, maxLength: 20 }), holdsAfter), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 2),
    endOnFailure: true,
  });
});
