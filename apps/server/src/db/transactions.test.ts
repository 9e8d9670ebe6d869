import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isAtScale } from '../../../../testing/back-ends';
import { serverForTests } from '../../../../testing/server';

const server = serverForTests();

const insert = (db, key) =>
  db.insertInto('rateLimits').values({ key, count: 0, expiresAt: 9e15 }).execute();
const find = (db, key) =>
  db.selectFrom('rateLimits').select('count').where('key', '=', key).executeTakeFirst();

test('syncs every commit', async () => {
  const [query, row] = isAtScale
    ? [sql`show synchronous_commit`, { synchronous_commit: 'on' }]
    : [sql`pragma synchronous`, { synchronous: 2 }];
  expect((await query.execute(server.deps.db)).rows).toEqual([row]);
});

test('reads go on during a write, and see it only once it is committed', async () => {
  const { db } = server.deps;
  await db.transaction().execute(async (transaction) => {
    await insert(transaction, 'during');
    expect(await find(db, 'during')).toBeUndefined();
  });
  expect(await find(db, 'during')).toEqual({ count: 0 });
});

test('a failed transaction leaves nothing, and frees the writer', async () => {
  const { db } = server.deps;
  const failing = db.transaction().execute(async (transaction) => {
    await insert(transaction, 'twice');
    await insert(transaction, 'twice');
  });
  await expect(failing).rejects.toThrow(/unique constraint/i);
  expect(await find(db, 'twice')).toBeUndefined();
  await insert(db, 'twice');
});

test('runs transactions one after another', async () => {
  const { db } = server.deps;
  await insert(db, 'counter');
  const increment = () =>
    db.transaction().execute(async (transaction) => {
      const { count } = await find(transaction, 'counter');
      await transaction
        .updateTable('rateLimits')
        .set({ count: count + 1 })
        .where('key', '=', 'counter')
        .execute();
    });
  await Promise.all(Array.from({ length: 20 }, increment));
  expect(await find(db, 'counter')).toEqual({ count: 20 });
});
