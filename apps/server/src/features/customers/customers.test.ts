import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test, vi } from 'vitest';
import { photo } from '../../../../../testing/images';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { withFiles, workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';
import { ALL_TABLES, ALL_TRAFFIC_TABLES } from '../../app/features';
import { holderOfToken, TUS } from '../../app/testing/every-route';
import { DAY, HOUR, MINUTE } from '../../base/clock';
import { withoutSweeping } from '../../blobs/sweep';

const server = serverForTests({ TRUST_PROXY: 'true' });

const download = async (url) => (await fetch(url)).arrayBuffer();
const range = () => ({ from: new Date(Date.now() - DAY), to: new Date(Date.now() + DAY) });

async function waitForLog({ client }, rows) {
  const count = async () => (await unwrap(client.traffic.rawLogs(range()))).length;
  await vi.waitFor(async () => expect(await count()).toBe(rows), 10_000);
}

async function runJobs() {
  server.skip(MINUTE);
  await server.deps.jobs.drain();
}

/** The tables, and the files in the data folder, that have this text. */
async function placesWith(text) {
  const { db, traffic, config } = server.deps;
  const found = [];
  for (const [source, tables] of [
    [db, ALL_TABLES],
    [traffic, ALL_TRAFFIC_TABLES],
  ]) {
    for (const table of Object.keys(tables)) {
      const rows = await source.selectFrom(table).selectAll().execute();
      if (JSON.stringify(rows).includes(text)) found.push(table);
    }
  }
  for (const entry of readdirSync(config.dataDir, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile() && readFileSync(file).includes(text)) found.push(file);
  }
  return found;
}

test("usage gives each root's storage and traffic, and with a path only those directly in it", async () => {
  const owner = await workspaceOwner(server);
  const [first, nested] = [
    await owner.customer({ root: '/c/1' }),
    await owner.customer({ root: '/c/1/team' }),
  ];
  await owner.customer({ root: '/c/2' });
  await first.upload('/a.txt', '123');
  await first.files.trash(await first.upload('/old.txt', '1'));
  await download((await nested.upload('/b.txt', '12345')).url);
  await owner.files.trashFolder('/c/2');
  await waitForLog(owner, 4);
  const usage = async (query?) => (await unwrap(owner.client.tokens.usage(query))).roots;

  expect(await usage({ path: '/c' })).toMatchObject([
    { path: '/c/1', bytes: 9, files: 2, requests: 4, sentBytes: 5, receivedBytes: 9 },
    { path: '/c/2', inTrash: true, bytes: 0, files: 0, requests: 0 },
  ]);
  expect((await usage()).map(({ path }) => path)).toEqual(['/c/1', '/c/2', '/c/1/team']);
  expect((await usage({ to: new Date(Date.now() - HOUR) }))[0]).toMatchObject({
    bytes: 9,
    requests: 0,
  });
  expect((await owner.http('GET /embed/usage?from=2020-01-01')).body.roots[0].requests).toBe(4);
  for (const query of ['from=yesterday', 'from=2021-01-01&to=2020-01-01', 'cursor=x']) {
    expect((await owner.http(`GET /embed/usage?${query}`)).status, query).toBe(400);
  }
});

test('usage comes in pages', async () => {
  const { client, mintToken } = await workspaceOwner(server);
  const paths = Array.from({ length: 101 }, (_, index) => `/${index}`);
  for (const root of paths) await mintToken({ root });
  const first = await unwrap(client.tokens.usage());
  const second = await unwrap(client.tokens.usage({ cursor: first.nextCursor }));
  expect([...first.roots, ...second.roots].map(({ path }) => path)).toEqual(paths);
  expect(second.nextCursor).toBeNull();
});

test('an erased folder is gone at once, and then so is every name and byte of it', async () => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  await owner.customer({ root: '/c' });
  await owner.upload('/c/zorblax/in-a-trashed-namesake-zorblax.txt', 'zorblax');
  await files.trashFolder('/c/zorblax');
  const customer = await holderOfToken(server, owner, {
    ...{ root: '/c/former-zorblax', subject: 'zorblax', name: 'zorblax' },
    ...{ metadata: { by: 'zorblax' }, temporary: 1 },
  });
  const file = await customer.upload('/deep/er/zorblax.txt', 'zorblax, replaced');
  await files.annotate({ id: file.id, tags: ['zorblax'], expiresAt: null });
  await download(file.url);
  await waitForLog(owner, 3);
  await files.moveFolder({ oldPath: '/c/former-zorblax', newPath: '/c/zorblax' });

  const { url } = await unwrap(customer.files.overwrite({ uuid: file.uuid, content: 'zorblax' }));
  await download(url);
  await download(`${(await owner.upload('/c/zorblax/a.jpg', await photo())).url}&w=50`);
  await customer.upload('/expiring.txt');
  await unwrap(customer.files.zip({ listing: { search: 'zorblax' } }));
  const metadata = `filename ${btoa('zorblax.bin')}`;
  const { headers } = await customer.http('POST /cdn/storage/tus', undefined, {
    ...TUS,
    'upload-length': 99,
    'upload-metadata': metadata,
  });
  await customer.http(`PATCH ${headers.get('location').split('/v1')[1]}`, 'zorblax', {
    ...TUS,
    ...{ 'upload-offset': 0, 'content-type': 'application/offset+octet-stream' },
  });
  await client.workspaces.saveSettings({ uploadKeys: [{ name: 'In', path: '/c/zorblax/deep' }] });
  await client.tokens.revoke({ subject: 'zorblax' });
  const later = await owner.customer({ root: '/c/zorblax' });

  const arriving = await files.create({ path: '/zorblax-arrives.txt', kind: 'file' });
  await files.move({ uuid: arriving.data.uuid, newPath: '/c/zorblax/arrived.txt' });
  const leaving = await owner.upload('/c/zorblax/leaves.txt', 'kept');
  const copy = await unwrap(files.duplicate(leaving.uuid));
  await files.move({ uuid: copy.uuid, newPath: '/c/zorblay/left.txt' });
  await download(`${server.cdnUrl}/${copy.uuid}`);
  await waitForLog(owner, 9);
  await vi.waitFor(async () => expect(await placesWith('zorblax')).toContain('downloads'), 10_000);
  const variants = () => readdirSync(join(server.deps.config.dataDir, 'variants'));
  expect(variants()).not.toEqual([]);

  const { id } = await unwrap(client.tokens.erase({ root: '/c/zorblax' }));
  expect((await fetch(url)).status).toBe(404);
  expect((await later.files.list()).status).toBe(401);
  expect(await owner.contents({ trash: true })).toEqual([]);
  expect((await unwrap(client.actor())).usage.bytes).toBe(4);
  expect(await problemsIn(server.deps)).toEqual([]);

  await runJobs();
  const job = await unwrap(client.tokens.job(id));
  expect(job).toEqual({ state: 'done', done: job.total, total: job.total });
  expect(await placesWith('zorblax')).toEqual([]);
  expect(variants()).toEqual([]);
  expect(await problemsIn(server.deps)).toEqual([]);

  // Its neighbour keeps its bytes and its names, and the workspace its totals.
  expect(Buffer.from((await unwrap(files.read(copy.uuid))).bytes).toString()).toBe('kept');
  expect(await placesWith('zorblay')).toEqual(expect.arrayContaining(['changes', 'hits']));
  await waitForLog(owner, 9);
});

test('so are the former names of what was moved in, whether or not it has been purged', async () => {
  const owner = await workspaceOwner(server);
  const { client, files, upload } = owner;
  await owner.mintToken({ root: '/c' });
  const names = ['quuxly-1', 'quuxly-2', 'quuxly-3', 'stranger', 'quuxly/4'];
  const [kept, purged, nested] = await Promise.all(names.map((name) => upload(`/inbox/${name}`)));
  await waitForLog(owner, 5);
  await files.move({ uuid: kept.uuid, newPath: '/c/1' });
  await files.move({ uuid: purged.uuid, newPath: '/c/2' });
  await files.move({ uuid: nested.uuid, newPath: '/inbox/quuxly/3' });
  await files.moveFolder({ oldPath: '/inbox/quuxly', newPath: '/c/folder' });
  await files.trash({ uuid: purged.uuid });
  await files.purge({ uuid: purged.uuid });

  await unwrap(client.tokens.erase({ root: '/c' }));
  await runJobs();
  expect(await placesWith('quuxly')).toEqual([]);
  expect(await placesWith('stranger')).toEqual(expect.arrayContaining(['changes', 'hits']));
});

test.each(['by path', 'by id', 'with its successor'])('a purged root is erased %s', async (how) => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  await (await owner.customer({ root: '/c', name: 'frobnix' })).upload('/frobnix.txt');
  const { id: rootId } = await unwrap(files.get({ path: '/c' }));
  await waitForLog(owner, 1);
  await files.trashFolder('/c');
  await files.purgeFolder('/c');
  if (how === 'with its successor') await owner.mintToken({ root: '/c' });

  const target = how === 'by id' ? { rootId } : { root: '/c' };
  const { id } = await unwrap(client.tokens.erase(target));
  await runJobs();
  expect((await unwrap(client.tokens.job(id))).state).toBe('done');
  expect(await placesWith('frobnix')).toEqual([]);
  expect((await client.tokens.erase(target)).status).toBe(404);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('a purged root is followed through a rename of the folder above it', async () => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  const customer = await owner.customer({ root: '/cu/7' });
  const { id: rootId } = await unwrap(files.get({ path: '/cu/7' }));
  await files.moveFolder({ oldPath: '/cu', newPath: '/clients' });
  await customer.upload('/wibblet.txt');
  await waitForLog(owner, 1);
  await files.trashFolder('/clients');
  await files.purgeFolder('/clients');
  await unwrap(client.tokens.erase({ rootId }));
  await runJobs();
  expect(await placesWith('wibblet')).toEqual([]);
});

test('a customer who has the path since keeps their log, and one who took a folder its changes', async () => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  await owner.mintToken({ root: '/acme' });
  const { id: rootId } = await unwrap(files.get({ path: '/acme' }));
  const { uuid } = await owner.upload('/inbox/passing.txt');
  await files.move({ uuid, newPath: '/acme/sub/passing.txt' });
  await files.moveFolder({ oldPath: '/acme/sub', newPath: '/other/sub' });
  await files.trash({ uuid });
  await files.purge({ uuid });
  await files.trashFolder('/acme');
  await (await owner.customer({ root: '/acme' })).upload('/theirs.txt');
  await waitForLog(owner, 2);

  await unwrap(client.tokens.erase({ rootId }));
  await runJobs();
  expect(JSON.stringify(await unwrap(client.traffic.rawLogs(range())))).toContain('theirs');
  const { changes } = await unwrap(files.changes({ path: '/other/sub/passing.txt' }));
  expect(changes.map(({ action }) => action)).toEqual(['trashed', 'purged']);
});

test('so is the path to a folder in it that was erased first', async () => {
  const { client, upload } = await workspaceOwner(server);
  await upload('/plughly/team/a.txt');
  await waitForLog({ client }, 1);
  for (const root of ['/plughly/team', '/plughly']) {
    await unwrap(client.tokens.erase({ root }));
    await runJobs();
  }
  expect(await placesWith('plughly')).toEqual([]);
});

test('so is the name of a guest who sent files to a folder in it', async () => {
  const { client, files } = await workspaceOwner(server);
  const { id } = await unwrap(files.create({ path: '/c/in', kind: 'folder' }));
  const { url } = await unwrap(client.shares.create({ id, mode: 'upload' }));
  const { token } = await unwrap(client.shares.open({ secret: url.split('/').at(-1) }));
  const guest = withFiles(createCdnClient({ baseUrl: server.url, getToken: async () => token }));
  await unwrap(guest.client.shares.nameVisitor('Xyzzington'));
  await guest.upload('/a.txt');
  await unwrap(client.tokens.erase({ root: '/c' }));
  await runJobs();
  expect(await placesWith('Xyzzington')).toEqual([]);
});

test('so is what was kept of a purged root in it, unless that had left first', async () => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  for (const name of ['grault', 'garply']) {
    const root = `/c/${name.slice(0, 2)}/team`;
    await (await owner.customer({ root, subject: name, name })).upload(`/${name}.txt`);
  }
  await client.workspaces.saveSettings({ uploadKeys: [{ name: 'In', path: '/c/gr/team/grault' }] });
  await waitForLog(owner, 2);
  await unwrap(files.moveFolder({ oldPath: '/c/ga', newPath: '/other' }));
  for (const path of ['/c/gr', '/other']) {
    await unwrap(files.trashFolder(path));
    await unwrap(files.purgeFolder(path));
  }
  await unwrap(client.tokens.erase({ root: '/c' }));
  await runJobs();
  expect(await placesWith('grault')).toEqual([]);
  expect(await placesWith('garply')).toEqual(expect.arrayContaining(['subjectNames', 'hits']));
});

test('a purged root goes with the folder that held it, wherever that has been moved since', async () => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  const named = (name, root) => owner.customer({ root, subject: name, name });
  const [coming, going] = [await named('thudlo', '/old/team'), await named('corgel', '/c/team')];
  const move = (oldPath, newPath) => unwrap(files.moveFolder({ oldPath, newPath }));
  await move('/c/team', '/c/a/team');
  await move('/c/a', '/other');
  for (const customer of [coming, going]) await customer.upload('/a.txt');
  await waitForLog(owner, 2);
  for (const path of ['/old/team', '/other']) {
    await unwrap(files.trashFolder(path));
    await unwrap(files.purgeFolder(path));
  }
  await move('/old', '/c/old');
  await unwrap(client.tokens.erase({ root: '/c' }));
  await runJobs();
  expect(await placesWith('thudlo')).toEqual([]);
  expect(await placesWith('corgel')).toEqual(
    expect.arrayContaining(['subjectNames', 'hits', 'changes']),
  );
});

test("so is a restored root's log, though a mint had its path meanwhile", async () => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  await owner.mintToken({ root: '/clients/7' });
  const { id: rootId } = await unwrap(files.get({ path: '/clients/7' }));
  await unwrap(files.trashFolder('/clients'));
  await owner.mintToken({ root: '/clients/7' });
  await unwrap(files.restoreFolder('/clients'));
  await owner.upload('/clients/7/blargish.txt');
  await waitForLog(owner, 1);
  await unwrap(client.tokens.erase({ rootId }));
  await runJobs();
  expect(await placesWith('blargish')).toEqual([]);
});

test('so are the resumable uploads that began outside it', async () => {
  const owner = await workspaceOwner(server);
  async function begin(path, name, size) {
    const { status } = await owner.http('POST /cdn/storage/tus', undefined, {
      ...{ ...TUS, 'upload-length': size },
      'upload-metadata': `path ${btoa(path)},filename ${btoa(name)}`,
    });
    expect(status).toBe(201);
  }
  await begin('/c', 'waldoish-unfinished', 9);
  await begin('/cc', 'fredish', 9);
  await begin('/inbox', 'waldoish-moved', 0);
  await waitForLog(owner, 1);
  await unwrap(owner.files.moveFolder({ oldPath: '/inbox', newPath: '/c/inbox' }));
  await unwrap(owner.client.tokens.erase({ root: '/c' }));
  await runJobs();
  expect(await placesWith('waldoish')).toEqual([]);
  expect(await placesWith('fredish')).toContain('uploads');
});

test.each([
  'in a folder that was moved there',
  'for longer than changes are kept',
  'for that long, and has left it',
])('a customer who has had the path %s keeps their log', async (how) => {
  const owner = await workspaceOwner(server);
  const { client, files } = owner;
  const { id: rootId } = await unwrap(files.create({ path: '/c/7', kind: 'folder' }));
  await unwrap(files.trashFolder('/c'));
  if (how.includes('moved')) {
    await unwrap(files.create({ path: '/new/7', kind: 'folder' }));
    await unwrap(files.moveFolder({ oldPath: '/new', newPath: '/c' }));
  } else {
    await unwrap(files.create({ path: '/c/7', kind: 'folder' }));
    // As pruning would. Moving the clock that far would end the owner's session.
    await server.deps.db
      .deleteFrom('changes')
      .where('workspaceId', '=', owner.workspace.id)
      .execute();
  }
  await owner.upload('/c/7/theirs.txt');
  await waitForLog(owner, 1);
  if (how.includes('left')) await unwrap(files.moveFolder({ oldPath: '/c/7', newPath: '/c/8' }));
  await unwrap(client.tokens.erase({ rootId }));
  await runJobs();
  expect(JSON.stringify(await unwrap(client.traffic.rawLogs(range())))).toContain('theirs');
});

test('a customer who had the path before keeps their log', async () => {
  const owner = await workspaceOwner(server);
  await (await owner.customer({ root: '/acme' })).upload('/theirs.txt');
  await waitForLog(owner, 1);
  await owner.files.moveFolder({ oldPath: '/acme', newPath: '/acme-old' });
  await owner.mintToken({ root: '/acme' });
  await unwrap(owner.client.tokens.erase({ root: '/acme' }));
  await runJobs();
  expect(JSON.stringify(await unwrap(owner.client.traffic.rawLogs(range())))).toContain('theirs');
});

test('with a lock below it, or at the top, nothing is erased', async () => {
  const { client, files, upload, contents } = await workspaceOwner(server);
  const stranger = await workspaceOwner(server);
  await files.lock({ id: (await upload('/c/deep/a.txt')).id, locked: true });
  const rootId = (await unwrap(files.get({ path: '/c' }))).id;
  const statuses = [];
  for (const root of ['/c', '/', '', '/missing', '/c/deep/a.txt']) {
    statuses.push((await client.tokens.erase({ root })).status);
  }
  expect(statuses).toEqual([423, 400, 400, 404, 404]);
  expect((await stranger.client.tokens.erase({ rootId })).status).toBe(404);
  expect(await contents()).toEqual(['/c/deep/a.txt@1']);
});

test('an erasure waits for a backup, and is finished though its workspace is deleted', async () => {
  const { client, upload } = await workspaceOwner(server);
  const stranger = await workspaceOwner(server);
  await upload('/c/a.txt', 'quuxotic');
  const { id } = await unwrap(client.tokens.erase({ root: '/c' }));
  expect((await stranger.client.tokens.job(id)).status).toBe(404);
  await withoutSweeping(server.deps, runJobs);
  expect(await unwrap(client.tokens.job(id))).toEqual({ state: 'running', done: 2, total: 2 });

  await unwrap(client.workspaces.delete({ name: 'Test Workspace' }));
  await runRecurringJobs(server);
  const erasure = server.deps.db.selectFrom('erasures').select('isDone').where('id', '=', id);
  expect(await erasure.execute()).toEqual([{ isDone: 1 }]);
  expect(await placesWith('quuxotic')).toEqual([]);
});
