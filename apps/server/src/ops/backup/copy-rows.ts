import type { Kysely, Transaction } from 'kysely';
import type { Progress } from '../../base/report';
import { pagesOf } from '../../db/pages';
import { type AnyDb, type TableList, untyped } from '../../db/table-rules';
import { snapshotOf } from '../../db/transactions';

/** Copies what is backed up from one moment of a database into a transaction on another, of any kind. */
export async function copyRows<Schema>(
  source: Kysely<Schema>,
  target: Transaction<Schema>,
  list: TableList,
  { task, progress }: { task: string; progress: Progress },
): Promise<void> {
  const tables = Object.entries(list).filter(([, { isBackedUp }]) => isBackedUp);

  await snapshotOf(untyped(source)).execute(async (db) => {
    let total = 0;
    for (const [name] of tables) total += await countRows(db, name);
    const meter = progress(task, total, 'rows');
    for (const [name, { key, readForCopy }] of tables) {
      for await (const rows of readForCopy?.(db) ?? pagesOf(db.selectFrom(name).selectAll(), key)) {
        await untyped(target).insertInto(name).values(rows).execute();
        meter.advance(rows.length);
      }
    }
    meter.finish();
  });
}

async function countRows(db: AnyDb, table: string): Promise<number> {
  const { count } = await db
    .selectFrom(table)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}
