import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { createCdnClient, createUploadQueue } from '../index';

const server = serverForTests();
const uploadsOf = (...names) =>
  names.map((name) => ({ file: new Blob(['x']), name, folder: '/in' }));
const statuses = (items) => items.map(({ status }) => status);

test('runs a few at a time, and goes on after a failure', async () => {
  const { client, names } = await workspaceOwner(server);
  const queue = createUploadQueue(client, { concurrency: 2 });
  const finished = queue.add(uploadsOf('a', '..', 'c', 'd'));
  expect(statuses(queue.getItems())).toEqual(['uploading', 'uploading', 'pending', 'pending']);
  expect(queue.getItems()).toBe(queue.getItems());

  expect(statuses(await finished)).toEqual(['success', 'error', 'success', 'success']);
  expect(await names({ path: '/in' })).toEqual(['a', 'c', 'd']);
  queue.clearFinished();
  expect(queue.getItems()).toEqual([]);
});

test('cancels an upload that is running or waiting', async () => {
  const { client, names } = await workspaceOwner(server);
  const queue = createUploadQueue(client, { concurrency: 1 });
  const finished = queue.add(uploadsOf('a', 'b', 'c'));
  for (const { id } of queue.getItems().slice(0, 2)) queue.cancel(id);

  expect(statuses(await finished)).toEqual(['cancelled', 'cancelled', 'success']);
  expect(await names({ path: '/in' })).toEqual(['c']);
});

test("nothing lands in the next customer's folder when a renewed token is theirs", async () => {
  const owner = await workspaceOwner(server);
  const roots = ['/first', '/second'];
  // A token this short is renewed for every call.
  const getToken = () => owner.mintToken({ root: roots.shift() ?? '/second', expiresIn: 20 });
  const queue = createUploadQueue(createCdnClient({ baseUrl: server.url, getToken }), {
    concurrency: 1,
  });

  expect(statuses(await queue.add(uploadsOf('a', 'b', 'c')))).toEqual([
    'success',
    'cancelled',
    'cancelled',
  ]);
  expect(await owner.contents()).toEqual(['/first/in/a@1', '/second/']);
});
