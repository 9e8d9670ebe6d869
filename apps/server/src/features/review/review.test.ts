import { unwrap } from '@stowage/api-client';
import { isFilePermission, PERMISSIONS } from '@stowage/api-client/rules';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';
import { holderOfToken, ROUTES, requestFor, TUS } from '../../app/testing/every-route';

const server = serverForTests({ TRUST_PROXY: 'true' });

const SECRET = 'heldback';
const textAt = async (url) => {
  const response = await fetch(url);
  return response.ok ? response.text() : response.status;
};

/** In a public folder, so that nothing but the review keeps its files from anyone. */
async function withUploader() {
  const owner = await workspaceOwner(server);
  const served = await owner.upload('/in/a.txt', 'served');
  const uploader = await owner.customer({ subject: 'uploader', review: true });
  return { owner, served, uploader };
}

test('a pending version is listed and counted, and is served once it is approved', async () => {
  const { owner, served, uploader } = await withUploader();
  const { nextCursor: cursor } = await unwrap(owner.files.changes());
  expect(await textAt(served.latestUrl)).toBe('served');
  const pending = await uploader.upload('/in/a.txt', SECRET);
  expect(pending).toMatchObject({ status: 'pending', version: 2, url: null, latestUrl: null });
  expect((await unwrap(uploader.client.actor())).usage.bytes).toBe(14);
  expect(await textAt(served.latestUrl)).toBe('served');
  expect(await textAt(`${server.cdnUrl}/${served.id}`)).toBe('served');

  const [queued] = (await unwrap(owner.files.list({ status: 'pending' }))).entries;
  expect(await textAt(queued.url)).toBe(SECRET);
  await unwrap(owner.files.review({ uuid: queued.uuid, decision: 'approve' }));
  expect(await textAt(served.latestUrl)).toBe(SECRET);
  const { changes } = await unwrap(owner.files.changes({ cursor }));
  expect(changes.map(({ action }) => action)).toEqual(['created', 'approved']);
  expect((await owner.files.review({ uuid: queued.uuid, decision: 'reject' })).status).toBe(409);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('the reason for a rejection reaches its uploader, and no other token', async () => {
  const { owner, uploader } = await withUploader();
  const { uuid, id } = await uploader.upload('/in/b.txt');
  await owner.files.review({ uuid, decision: 'reject', reason: ' Blurred. ' });
  const other = await owner.customer();
  expect(await unwrap(uploader.files.get({ id }))).toMatchObject({
    status: 'rejected',
    reason: 'Blurred.',
  });
  expect(await unwrap(other.files.get({ id }))).toMatchObject({ status: 'rejected', reason: null });
});

test('a selection is decided on together, but a rejection is taken back only on purpose', async () => {
  const { owner, uploader } = await withUploader();
  for (const name of ['b', 'c']) await uploader.upload(`/in/${name}.txt`);
  const selection = { listing: { path: '/in' } };
  expect((await unwrap(owner.files.bulk({ action: 'reject', selection }))).count).toBe(2);
  expect(await owner.names({ status: 'rejected' })).toEqual(['b.txt', 'c.txt']);
  expect((await unwrap(owner.files.bulk({ action: 'approve', selection }))).count).toBe(0);
  const rejected = { listing: { status: 'rejected' } };
  expect((await unwrap(owner.files.bulk({ action: 'approve', selection: rejected }))).count).toBe(
    2,
  );
  expect(await owner.names({ status: 'available' })).toEqual(['a.txt', 'b.txt', 'c.txt']);
});

test('what is under review displaces nothing, even with versions off', async () => {
  const { owner, served, uploader } = await withUploader();
  await unwrap(owner.client.workspaces.saveSettings({ versions: false }));
  const { files } = uploader;
  const other = await uploader.upload('/other/a.txt', SECRET);
  await uploader.upload('/in/a.txt', SECRET);
  await unwrap(files.saveAsNew({ uuid: served.uuid, content: SECRET }));
  expect((await files.overwrite({ uuid: served.uuid, content: SECRET })).status).toBe(403);
  for (const action of ['copy', 'move']) {
    const selection = { uuids: [other.uuid] };
    await unwrap(owner.files.bulk({ action, selection, destination: '/in', ifTaken: 'version' }));
  }
  expect(await textAt(served.latestUrl)).toBe('served');
});

test('an upload under review leaves the tags and metadata of a served file alone', async () => {
  const { owner, served } = await withUploader();
  const kept = { tags: ['final'], metadata: { by: 'us' } };
  await unwrap(owner.files.annotate({ id: served.id, ...kept }));
  const uploader = await holderOfToken(server, owner, { review: true, metadata: { by: 'them' } });
  const send = (name, more?) =>
    uploader.files.upload({ file: new Blob([SECRET]), folder: '/in', name, ...more });

  await unwrap(send('a.txt'));
  await unwrap(send('a.txt', { tags: kept.tags }));
  for (const more of [{ tags: ['spam'] }, { tags: [] }, { metadata: { price: 0 } }]) {
    expect((await send('a.txt', more)).status, JSON.stringify(more)).toBe(403);
  }
  const begun = await uploader.http('POST /cdn/storage/tus', undefined, {
    ...{ ...TUS, 'upload-length': 9 },
    'upload-metadata': `path ${btoa('/in')},filename ${btoa('a.txt')},tags ${btoa('["spam"]')}`,
  });
  expect(begun.status).toBe(403);
  expect(await unwrap(owner.files.get({ id: served.id }))).toMatchObject({ ...kept, version: 3 });

  // A file that serves nothing is under review as a whole.
  for (const tags of [['first'], ['second']]) {
    expect(await unwrap(send('new.txt', { tags }))).toMatchObject({
      tags,
      metadata: { by: 'them' },
    });
  }
});

test('no approval changes what a locked file serves', async () => {
  const { owner, served, uploader } = await withUploader();
  const [newer, only] = [await uploader.upload('/in/a.txt'), await uploader.upload('/in/b.txt')];
  for (const { id } of [served, only]) await unwrap(owner.files.lock({ id, locked: true }));
  const approve = async ({ uuid }) =>
    (await owner.files.review({ uuid, decision: 'approve' })).status;
  expect([await approve(newer), await approve(only)]).toEqual([423, 200]);
  expect(await textAt(served.latestUrl)).toBe('served');
});

test('a zip has the version that is served, and leaves out a file that has none', async () => {
  const { owner, uploader } = await withUploader();
  await uploader.upload('/in/a.txt', SECRET);
  await uploader.upload('/in/new.txt', SECRET);
  for (const path of ['/', '/in']) {
    const zip = await textAt(await unwrap(uploader.files.zip({ listing: { path } })));
    expect([/served/, /new\.txt/, /heldback/].map((part) => part.test(zip))).toEqual([
      true,
      false,
      false,
    ]);
  }
  expect(await textAt(await unwrap(owner.files.zip({ listing: {} })))).toContain(SECRET);
});

const VARIANTS = [
  ...ROUTES.filter((route) => route.includes('/storage/')).map((route) => [route, {}]),
  ['POST /cdn/storage/movesingle', { newPath: '/in/a.txt' }],
  ['POST /cdn/storage/movesingle', { newPath: '/split.txt' }],
  ...['move', 'copy'].flatMap((action) =>
    ['version', 'keep-both'].map((ifTaken) => [
      'POST /cdn/storage/bulk',
      { action, ifTaken, destination: '/in' },
    ]),
  ),
  ['POST /cdn/storage/bulk', { action: 'approve' }],
];

test.each(['pending', 'rejected'])('%s bytes reach nobody by any route', async (status) => {
  const { owner, uploader } = await withUploader();
  const permissions = PERMISSIONS.filter(isFilePermission).filter((it) => it !== 'files:review');
  const caller = await holderOfToken(server, owner, { permissions });
  const seen = [];
  async function follow(body) {
    const text = JSON.stringify(body);
    const urls = new Set(text.match(/http:\/\/[^"]+/g));
    seen.push(text, ...(await Promise.all(Array.from(urls, textAt))));
  }

  for (const [index, [route, extra]] of VARIANTS.entries()) {
    const path = `/held/${index}`;
    await owner.upload(`${path}/a.txt`, 'served');
    const { uuid, id } = await uploader.upload(`${path}/a.txt`, SECRET);
    if (status === 'rejected') await owner.files.review({ uuid, decision: 'reject' });
    for (const name of [{ uuid }, { path: `${path}/a.txt` }, { path }]) {
      const named = { ...name, id, workspaceId: owner.workspace.id };
      await follow((await caller.http(...requestFor(route, named, extra))).body);
    }
    for (const address of [uuid, `${uuid}?download`, id, `${owner.workspace.path}${path}/a.txt`]) {
      seen.push(await textAt(`${server.cdnUrl}/${address}`));
    }
  }
  // Whatever those calls have made of it is held back too.
  await caller.files.restoreFolder('/held', { everything: true });
  await follow(await unwrap(caller.files.listAll()));
  await follow(await unwrap(caller.files.zip({ listing: { search: '.', stacked: false } })));

  expect(seen).toContain('served');
  expect(seen.filter((text) => String(text).includes(SECRET))).toEqual([]);
});
