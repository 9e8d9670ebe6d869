import { expect, test, vi } from 'vitest';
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

const reasons = { typeNotAllowed: () => 'Wrong type', tooLarge: String };
const filesOf = (...names) => names.map((name) => new File(['x'], name));

test('holds a batch from its reading, through its question, to its refusals and results', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt');
  const queue = createUploadQueue(owner.client);
  const uploaded = [];
  queue.onUploaded(({ name }) => uploaded.push(name));
  queue.addAsker('dialog');

  const options = { asks: true, accept: ['txt'], reasons };
  const finished = queue.addBatch(filesOf('a.txt', 'b.exe', '.env'), options);
  expect(queue.getState().isPreparing).toBe(true);
  const question = await vi.waitUntil(() => queue.getPrompts().questions[0], 10_000);
  expect([question.paths, queue.isBusy()]).toEqual([['/a.txt'], true]);
  question.onAnswer('keep-both');
  await finished;

  expect(queue.getState()).toMatchObject({
    items: [{ isRefused: true, error: { message: 'Wrong type' } }, { status: 'success' }],
    progress: { total: 1, fraction: 1 },
  });
  expect(queue.getPrompts()).toMatchObject({ questions: [], offers: [{ paths: ['/.env'] }] });
  expect([uploaded, queue.isBusy()]).toEqual([['a (2).txt'], false]);
});

test('cancelling all stops a batch that is being read, or that waits for an answer', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a.txt');
  const queue = createUploadQueue(owner.client);
  queue.addAsker('dialog');
  const asking = queue.addBatch(filesOf('a.txt', 'b.txt'), { asks: true, reasons });
  await vi.waitUntil(() => queue.getPrompts().questions[0], 10_000);
  const reading = queue.addBatch(filesOf('c.txt'), { reasons });
  queue.cancel();

  expect(await Promise.all([asking, reading])).toEqual([[], []]);
  expect(queue.getPrompts().questions).toEqual([]);
  expect(await owner.contents()).toEqual(['/a.txt@1']);
});
