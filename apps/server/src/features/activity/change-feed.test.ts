import { unwrap } from '@stowage/api-client';
import { describe, expect, test } from 'vitest';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY } from '../../base/clock';

const server = serverForTests();

async function told({ files }, query?) {
  const { changes } = await unwrap(files.changes(query));
  return changes.map(({ action, path }) => `${action} ${path}`);
}

test("a feed can start now, or at a listing's moment", async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/before.txt');
  const now = await unwrap(owner.files.changes({ cursor: 'now' }));
  const { asOf } = await unwrap(owner.files.list());
  await owner.upload('/after.txt');

  expect(now.changes).toEqual([]);
  for (const cursor of [now.nextCursor, asOf]) {
    expect(await told(owner, { cursor })).toEqual(['created /after.txt']);
  }
});

test('it is filtered by id, by path and by subject', async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer();
  const file = await owner.upload('/in/a.txt');
  await customer.upload('/inbox.txt');
  await owner.upload('/In%/b.txt');
  await unwrap(customer.files.move({ uuid: file.uuid, newPath: '/a.txt' }));

  expect(await told(owner, { id: file.id })).toEqual(['created /in/a.txt', 'moved /a.txt']);
  for (const path of ['/in', 'in/']) {
    expect(await told(owner, { path })).toEqual([
      'created /in',
      'created /in/a.txt',
      'moved /a.txt',
    ]);
  }
  expect(await told(owner, { subject: 'customer-1' })).toEqual([
    'created /inbox.txt',
    'moved /a.txt',
  ]);
  expect(await told(owner, { subject: 'customer-1', path: '/in' })).toEqual(['moved /a.txt']);
});

test("a token's path is below its root, and its filters find nothing outside", async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/c' });
  const outside = await owner.upload('/docs/theirs.txt');
  await customer.upload('/docs/mine.txt');

  expect(await told(customer, { path: '/docs' })).toEqual([
    'created /docs',
    'created /docs/mine.txt',
  ]);
  for (const query of [{ id: outside.id }, { subject: owner.id }, { path: '/c' }]) {
    expect(await told(customer, query)).toEqual([]);
  }
});

test('order=desc pages back from the newest change', async () => {
  const owner = await workspaceOwner(server);
  for (const name of 'abc') await owner.upload(`/${name}`);
  const query = { order: 'desc', limit: 2 };
  const { nextCursor: cursor } = await unwrap(owner.files.changes(query));
  expect(await told(owner, query)).toEqual(['created /c', 'created /b']);
  expect(await told(owner, { ...query, cursor })).toEqual(['created /a']);
});

test.each([
  [{ wait: 31 }, 'wait'],
  [{ wait: 1, order: 'desc' }, 'wait'],
  [{ order: 'newest' }, 'order'],
  [{ id: 'a.txt' }, 'id'],
  [{ cursor: 'later' }, 'cursor'],
])('%j is refused by name', async (query, field) => {
  const { files } = await workspaceOwner(server);
  const { status, error } = await files.changes(query);
  expect([status, error.message]).toEqual([400, expect.stringContaining(field)]);
});

describe.each([
  [undefined, 29, 31],
  ['2', 1, 3],
  ['0', 4000, undefined],
])('with CHANGES_DAYS=%s', (days, keptAfter, goneAfter) => {
  const own = serverForTests({ CHANGES_DAYS: days });

  test('changes and downloads are kept for that long', async () => {
    const { files, upload } = await workspaceOwner(own);
    await unwrap(files.read((await upload('/a.txt')).uuid));
    // Stopping writes the downloads that wait.
    await own.restart();
    async function rowsAfter(skipped) {
      own.skip(skipped * DAY);
      await runRecurringJobs(own);
      const read = (table) => own.deps.db.selectFrom(table).select('path').execute();
      return [...(await read('changes')), ...(await read('downloads'))];
    }
    expect(await rowsAfter(keptAfter)).toHaveLength(2);
    if (goneAfter) expect(await rowsAfter(goneAfter - keptAfter)).toEqual([]);
  });
});
