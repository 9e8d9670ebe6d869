import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { encodeCursor } from '../../base/cursors';

const server = serverForTests();

const permissions = ['files:read', 'files:write', 'files:delete', 'analytics:read'];

async function trash({ files, upload }) {
  const selection = { uuids: [(await upload('/gone.txt')).uuid] };
  return (await unwrap(files.bulk({ action: 'trash', selection }))).undoId;
}

test("a customer's change cursor says nothing of how much the others write", async () => {
  const owner = await workspaceOwner(server);
  const { files, upload } = await owner.customer({ root: '/c', permissions });
  const { nextCursor: cursor } = await unwrap(files.changes());
  for (let n = 0; n < 10; n++) await owner.upload('/busy.txt');
  expect(await unwrap(files.changes({ cursor }))).toEqual({ changes: [], nextCursor: cursor });

  await upload('/mine.txt');
  const next = await unwrap(files.changes({ cursor }));
  expect(next.changes).toMatchObject([{ path: '/mine.txt' }]);
  expect(next.nextCursor).toHaveLength(cursor.length);
  expect(() => JSON.parse(Buffer.from(next.nextCursor, 'base64url').toString())).toThrow();
  // Nor can the count be found by trying numbers.
  expect((await files.changes({ cursor: encodeCursor([5, 0]) })).status).toBe(400);
});

test('undo ids and log ids do not count up', async () => {
  const customer = await (await workspaceOwner(server)).customer({ root: '/c', permissions });
  const undoIds = [await trash(customer), await trash(customer)];
  expect(Math.abs(undoIds[0] - undoIds[1])).toBeGreaterThan(1000);

  const range = { from: new Date(Date.now() - 60_000), to: new Date(Date.now() + 60_000) };
  const read = async () => (await unwrap(customer.client.traffic.logs(range))).rows;
  await expect.poll(read, { timeout: 10_000 }).toHaveLength(2);
  const [first, second] = await read();
  expect(Math.abs(first.id - second.id)).toBeGreaterThan(1000);
});

test('a cursor and an undo id from before the upgrade still work', async () => {
  const owner = await workspaceOwner(server);
  await trash(owner);
  const { id } = owner.workspace;
  await server.deps.db
    .updateTable('workspaces')
    .set({ lastPlainWrite: 2 })
    .where('id', '=', id)
    .execute();

  await unwrap(owner.files.undo(2));
  const { changes } = await unwrap(owner.files.changes({ cursor: encodeCursor([3, -1]) }));
  expect(changes).toMatchObject([{ action: 'restored', path: '/gone.txt' }]);
});
