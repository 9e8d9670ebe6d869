import { EventEmitter } from 'node:events';
import { unwrap } from '@stowage/api-client';
import { expect, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { beginWait } from './testing/waiting';
import { MAX_WATCHERS, Watchers } from './watchers';

const server = serverForTests();

test('a reply is held until there is a change that the caller wants and is shown', async () => {
  const owner = await workspaceOwner(server);
  const grants = ['/open', '/other'].map((path) => ({ path, permissions: ['files:read'] }));
  for (const folder of ['open', 'other', 'hidden']) await owner.upload(`/c/${folder}/first.txt`);
  const customer = await owner.customer({ root: '/c', public: true, permissions: [], grants });
  const { reply } = await beginWait(customer, { path: '/open' });

  for (const folder of ['', '/c/hidden', '/c/other', '/c/open']) {
    await owner.upload(`${folder}/a.txt`);
  }
  expect((await unwrap(reply)).changes).toMatchObject([{ action: 'created', path: '/open/a.txt' }]);
});

test('a wait that runs out gives no changes, and a cursor that misses none', async () => {
  const { files, upload } = await workspaceOwner(server);
  const { changes, nextCursor } = await unwrap(files.changes({ cursor: 'now', wait: 0.01 }));
  await upload('/a.txt');
  expect(changes).toEqual([]);
  expect((await unwrap(files.changes({ cursor: nextCursor, wait: 30 }))).changes).toHaveLength(1);
});

test('a wait that follows one that ran out hears of a change, and so does another filter', async () => {
  const { files, upload } = await workspaceOwner(server);
  const first = await unwrap(files.changes({ cursor: 'now' }));
  await upload('/a.txt');
  const query = { cursor: first.nextCursor, path: '/b.txt', wait: 0.01 };
  const { nextCursor: cursor } = await unwrap(files.changes(query));
  const unfiltered = await unwrap(files.changes({ cursor: first.nextCursor, wait: 0.01 }));
  expect(unfiltered.changes).toMatchObject([{ path: '/a.txt' }]);

  const { reply } = await beginWait({ files }, { ...query, cursor, wait: 30 });
  await upload('/b.txt');
  expect((await unwrap(reply)).changes).toMatchObject([{ path: '/b.txt' }]);
});

test('emptying the trash, which is a change of the root itself, ends a wait', async () => {
  const owner = await workspaceOwner(server);
  await owner.files.trash(await owner.upload('/a.txt'));
  const { reply } = await beginWait(owner);
  await unwrap(owner.files.purgeFolder('/'));
  expect((await unwrap(reply)).changes).toMatchObject([{ action: 'purged', path: '/' }]);
});

test('trashing a folder above its path ends a wait', async () => {
  const owner = await workspaceOwner(server);
  for (const path of ['/top/in/a.txt', '/to/b.txt']) await owner.upload(path);
  const { reply } = await beginWait(owner, { path: '/top/in', wait: 30 });
  for (const path of ['/to', '/top']) await unwrap(owner.files.trashFolder(path));
  expect((await unwrap(reply)).changes).toMatchObject([{ action: 'trashed', path: '/top' }]);
});

test('so does trashing one above its root', async () => {
  const owner = await workspaceOwner(server);
  const { reply } = await beginWait(await owner.customer({ root: '/top/7' }), { wait: 30 });
  await unwrap(owner.files.trashFolder('/top'));
  expect((await reply).status).toBe(401);
});

test('a token that is revoked while it waits is told nothing more', async () => {
  const owner = await workspaceOwner(server);
  const { reply } = await beginWait(await owner.customer());
  const [key] = await unwrap(owner.client.apiKeys.list());
  await unwrap(owner.client.apiKeys.revoke(key.id));
  await owner.upload('/a.txt');
  expect((await reply).status).toBe(401);
});

test('those who wait are answered when the server stops', async () => {
  const { reply } = await beginWait(await workspaceOwner(server));
  await server.restart();
  expect(await reply).toMatchObject({ status: 200, data: { changes: [] } });
});

test('a write wakes only those whose root it touches', async () => {
  const { files, upload, workspace } = await workspaceOwner(server);
  const file = await upload('/from/deep/a.txt');
  for (const path of ['/to', '/beside']) await files.create({ path, kind: 'folder' });
  // Events of its own, so that it hears of one write alone.
  const events = new EventEmitter();
  const watchers = new Watchers({ db: server.deps.db, events });
  const woken = [];
  for (const path of ['/from', '/from/deep', '/to', '/beside']) {
    const { uuid: rootId } = await unwrap(files.get({ path }));
    watchers.add({ workspaceId: workspace.id, rootId }, () => woken.push(path));
  }
  watchers.add({ workspaceId: 'another', rootId: 'another' }, () => woken.push('another'));

  await unwrap(files.move({ uuid: file.uuid, newPath: '/to/a.txt' }));
  const [{ lastWrite }] = await server.deps.db
    .selectFrom('workspaces')
    .select('lastWrite')
    .where('id', '=', workspace.id)
    .execute();
  events.emit('changed', workspace.id, lastWrite);
  await vi.waitUntil(() => woken.length > 0, 20_000);
  expect(woken.sort()).toEqual(['/from', '/from/deep', '/to']);
});

test('their number is capped, and one workspace leaves room for others', () => {
  const watchers = new Watchers(server.deps);
  const add = (workspaceId) => watchers.add({ workspaceId, rootId: workspaceId }, () => {});
  const fill = (workspaceId) => Array.from({ length: MAX_WATCHERS / 2 }, () => add(workspaceId));

  const [leave] = fill('first');
  expect(() => add('first')).toThrow('Too many callers');
  fill('second');
  expect(() => add('third')).toThrow('Too many callers');
  leave();
  expect(() => add('third')).not.toThrow();
});
