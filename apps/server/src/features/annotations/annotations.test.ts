import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';
import { HOUR } from '../../base/clock';

const server = serverForTests();

const refused = (status, cause) => ({ status, error: { message: expect.stringContaining(cause) } });
const after = (time) => new Date(server.deps.clock.now() + time);

test('tags are replaced and metadata is merged, for all versions, and each change is recorded', async () => {
  const { files, upload } = await workspaceOwner(server);
  const { id, uuid } = await upload('/a.txt');
  const { nextCursor: cursor } = await unwrap(files.changes());
  await files.annotate({ id, tags: ['old'], metadata: { order: 7, paid: false, note: 'x' } });
  const change = { id, tags: [' Tax ', 'tax', 'cafe\u0301'], metadata: { paid: true, note: null } };
  await files.annotate(change);
  await files.annotate(change);
  await upload('/a.txt');

  const expected = { tags: ['Tax', 'café'], metadata: { order: 7, paid: true } };
  const versions = await unwrap(files.versions(uuid));
  expect(versions.map(({ tags, metadata }) => ({ tags, metadata }))).toEqual([expected, expected]);
  const { changes } = await unwrap(files.changes({ cursor }));
  expect(changes.map(({ action }) => action)).toEqual(['annotated', 'annotated', 'created']);
});

test('what is past a limit, misspelt or stale is refused with its cause, and changes nothing', async () => {
  const { files, upload, workspace } = await workspaceOwner(server);
  const { id, etag } = await upload('/a.txt');
  const many = (count) => Array.from({ length: count }, (_, index) => `key${index}`);
  await files.annotate({ id, metadata: Object.fromEntries(many(50).map((key) => [key, 1])) });
  const before = await unwrap(files.get({ id }));

  for (const [change, cause] of [
    [{ tags: many(51) }, 'tags'],
    [{ tags: ['x'.repeat(101)] }, 'tags'],
    [{ metadata: { oneMore: 1 } }, 'at most 50 keys'],
    [{ metadata: { key0: 'é'.repeat(4100) } }, '8192 bytes'],
    [{ metadata: { key0: { nested: 1 } } }, 'a string, a number or a boolean'],
    [{ label: 'Acme' }, 'Only a folder'],
    [{ id: workspace.id, expiresAt: after(HOUR) }, 'Only a file'],
    [{ expiresAt: new Date('never') }, 'ISO 8601'],
    [{ expires: null }, 'expires'],
  ]) {
    expect(await files.annotate({ id, ...change })).toMatchObject(refused(400, cause));
  }
  expect((await files.annotate({ id, etag: `${etag}0`, tags: ['a'] })).status).toBe(412);
  expect(await unwrap(files.get({ id }))).toEqual(before);
});

test('a token without files:annotate can tag, and can neither set metadata nor learn a private key', async () => {
  const owner = await workspaceOwner(server);
  const { files, upload } = await owner.customer({ root: '/c', metadata: { _score: 3, by: 'c' } });
  const file = await upload('/a.txt');
  expect(file.metadata).toEqual({ by: 'c' });
  expect((await unwrap(owner.files.get({ id: file.id }))).metadata).toEqual({ _score: 3, by: 'c' });

  await unwrap(files.annotate({ id: file.id, tags: ['mine'] }));
  for (const reply of [
    await files.annotate({ id: file.id, metadata: { by: 'someone' } }),
    await files.upload({ name: 'b.txt', file: new Blob(), metadata: { by: 'someone' } }),
    await files.list({ meta: { _score: 3 } }),
    await files.bulk({ action: 'trash', selection: { listing: { meta: { _score: 3 } } } }),
  ]) {
    expect(reply).toMatchObject(refused(403, 'files:annotate'));
  }
});

test.each([
  ['a form', 1],
  ['a resumable upload', 9 * 1024 * 1024],
])('%s brings its tags and metadata', async (_, size) => {
  const { files } = await workspaceOwner(server);
  const annotations = { tags: ['灯泡'], metadata: { order: 7 } };
  const file = new Blob([new Uint8Array(size)]);
  expect(await unwrap(files.upload({ name: 'a.bin', file, ...annotations }))).toMatchObject(
    annotations,
  );
});

test('a copy has the tags, and the metadata only if its maker may annotate', async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer();
  const first = await owner.upload('/from/a.txt');
  await owner.upload('/from/a.txt');
  await owner.files.annotate({ id: first.id, tags: ['t'], metadata: { order: 7 } });

  await customer.files.duplicate(first.uuid);
  const selection = { listing: { path: '/from' } };
  await unwrap(owner.files.bulk({ action: 'copy', selection, destination: '/copy' }));
  await unwrap(customer.files.move({ uuid: first.uuid, newPath: '/split.txt' }));

  const paths = async (query) =>
    (await unwrap(owner.files.list(query))).entries.map(({ path }) => path);
  expect(await paths({ tag: 't' })).toHaveLength(5);
  expect((await paths({ meta: { order: 7 } })).sort()).toEqual(['/copy/a.txt', '/from/a.txt']);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('a selection is tagged whole, or not at all', async () => {
  const { files, upload, names } = await workspaceOwner(server);
  const [a, b] = [await upload('/a.txt'), await upload('/b.txt'), await upload('/f/c.txt')];
  await files.annotate({ id: a.id, tags: ['Draft', 'kept'] });
  const selection = { listing: {} };
  await unwrap(files.bulk({ action: 'tag', selection, add: ['final'], remove: ['draft'] }));
  expect((await unwrap(files.get({ id: a.id }))).tags).toEqual(['kept', 'final']);
  expect(await names({ tag: 'final' })).toEqual(['f', 'a.txt', 'b.txt']);

  await files.lock({ id: b.id, locked: true });
  expect((await files.bulk({ action: 'tag', selection, add: ['late'] })).status).toBe(423);
  expect(await names({ tag: 'late' })).toEqual([]);
});

test('a selection whose filter is misspelt or empty is refused, and acts on nothing', async () => {
  const { files, upload, names } = await workspaceOwner(server);
  await upload('/a.txt');
  for (const [listing, cause] of [
    [{ tags: ['junk'] }, 'listing.tags'],
    [{ metadata: { order: 1 } }, 'listing.metadata'],
    [{ tag: '' }, 'listing.tag'],
    [{ tag: [] }, 'listing.tag'],
    [{ meta: {} }, 'listing.meta'],
    [{ status: '' }, 'listing'],
    [{ meta: { order: undefined } }, 'meta.order'],
  ]) {
    const { error } = await files.bulk({ action: 'trash', selection: { listing } });
    expect(error).toMatchObject({ code: 'invalid_input', message: expect.stringContaining(cause) });
  }
  expect(await names({ meta: { order: undefined } })).toEqual([]);
  expect(await names()).toEqual(['a.txt']);
  await unwrap(files.bulk({ action: 'trash', selection: { listing: { sort: 'size', limit: 9 } } }));
  expect(await names()).toEqual([]);
});

test('a folder on the way to a grant shows its label, and neither its tags nor its metadata', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/c/acme/Reports/a.txt');
  for (const path of ['/c/acme', '/c/acme/Reports']) {
    const { id } = await unwrap(owner.files.get({ path }));
    await owner.files.annotate({ id, tags: ['t'], metadata: { fee: 900 }, label: 'Label' });
  }
  const grants = [{ path: '/acme/Reports', permissions: ['files:read'] }];
  const { files, names } = await owner.customer({
    root: '/c',
    public: true,
    permissions: [],
    grants,
  });
  const [way] = (await unwrap(files.list())).entries;
  expect([way.label, way.tags, way.metadata]).toEqual(['Label', [], {}]);
  expect(await names({ tag: 't', meta: { fee: 900 } })).toEqual(['Reports']);
});

test("a version that leaves its file has the token's metadata, as an upload would", async () => {
  const owner = await workspaceOwner(server);
  const { files, upload } = await owner.customer({ metadata: { _owner: 'u8' } });
  const [{ uuid }] = [await upload('/a.txt'), await upload('/a.txt')];
  const { id } = await unwrap(files.move({ uuid, newPath: '/b.txt' }));
  expect((await unwrap(owner.files.get({ id }))).metadata).toEqual({ _owner: 'u8' });
});

test("a folder's label is sorted and searched in place of its name, and outlasts a move", async () => {
  const owner = await workspaceOwner(server);
  const { files, upload, names } = owner;
  await upload('/clients/1/a.txt');
  const customer = await owner.customer({ root: '/clients/2' });
  await customer.upload('/b.txt');
  for (const [path, label] of [
    ['/clients/1', 'Zenith'],
    ['/clients/2', 'Acme Ltd'],
  ]) {
    await files.annotate({ id: (await unwrap(files.get({ path }))).id, label });
  }
  await files.moveFolder({ oldPath: '/clients/1', newPath: '/clients/0' });

  expect(await names({ path: '/clients' })).toEqual(['2', '0']);
  expect((await unwrap(files.list({ search: 'acme' }))).entries).toMatchObject([
    { path: '/clients/2', label: 'Acme Ltd' },
    { path: '/clients/2/b.txt', pathLabels: [null, 'Acme Ltd', null] },
  ]);
  expect((await unwrap(customer.files.get({ path: '/b.txt' }))).pathLabels).toBeUndefined();
});

test('a file is deleted for good at its time, unless it is kept or locked', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  const all = {};
  for (const name of ['due', 'trashed', 'kept', 'locked']) {
    await upload(`/${name}`);
    all[name] = await upload(`/${name}`);
    await files.annotate({ id: all[name].id, expiresAt: after(HOUR) });
  }
  await files.trash({ uuid: all.trashed.uuid, all: true });
  await files.annotate({ id: all.kept.id, expiresAt: null });
  await files.lock({ id: all.locked.id, locked: true });
  expect((await fetch(all.due.url)).status).toBe(200);

  server.skip(HOUR + 1000);
  await server.deps.jobs.drain();
  expect((await contents()).sort()).toEqual(['/kept@1', '/kept@2', '/locked@1', '/locked@2']);
  expect(await contents({ trash: true })).toEqual([]);
  expect((await fetch(all.due.url)).status).toBe(404);

  await files.lock({ id: all.locked.id, locked: false });
  await runRecurringJobs(server);
  expect((await contents()).sort()).toEqual(['/kept@1', '/kept@2']);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('an image has its size, upright, also one from before images were measured', async () => {
  const { files, upload } = await workspaceOwner(server);
  const image = await upload('/a.jpg', await photo({ width: 80, height: 60, orientation: 6 }));
  expect(image).toMatchObject({ width: 60, height: 80 });
  expect(await upload('/damaged.jpg')).toMatchObject({ width: null, height: null });

  const unmeasured = { width: null, height: null };
  await server.deps.db
    .updateTable('versions')
    .set(unmeasured)
    .where('id', '=', image.uuid)
    .execute();
  await runRecurringJobs(server);
  expect(await unwrap(files.duplicate(image.uuid))).toMatchObject({ width: 60, height: 80 });
});

test('so has one whose metadata comes first, and one that is renamed to an image', async () => {
  const { files, upload } = await workspaceOwner(server);
  const jpeg = await photo({ width: 80, height: 60 });
  const segment = Buffer.concat([Buffer.from('ffe1ffff', 'hex'), Buffer.alloc(0xffff - 2)]);
  const portrait = Buffer.concat([
    jpeg.subarray(0, 2),
    ...Array(40).fill(segment),
    jpeg.subarray(2),
  ]);
  expect(await upload('/portrait.jpg', portrait)).toMatchObject({ width: 80 });

  const { uuid } = await upload('/a.jpg.part', jpeg);
  await unwrap(files.rename({ uuid, name: 'a.jpg' }));
  await runRecurringJobs(server);
  expect(await unwrap(files.get({ uuid }))).toMatchObject({ width: 80, height: 60 });
});

test('`check` finds a file that filters would miss', async () => {
  const { files, upload } = await workspaceOwner(server);
  const { id } = await upload('/a.txt');
  await files.annotate({ id, tags: ['a'] });
  await server.deps.db.deleteFrom('terms').where('nodeId', '=', id).execute();
  expect(await problemsIn(server.deps)).toEqual([expect.stringContaining('/a.txt: filters')]);
  await files.annotate({ id, tags: [] });
});
