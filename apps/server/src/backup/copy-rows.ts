import type { Kysely, Transaction } from 'kysely';
import { chunksOf } from '../db/chunks';
import { pagesOf } from '../db/pages';
import { snapshotOf } from '../db/transactions';
import type { Progress } from '../progress';

type Row = Record<string, unknown>;

/** Rows are copied as they are, so their columns don't matter here. */
type AnyDb = Kysely<Record<string, Row>>;

/** Copies a plan's tables from one moment of a database into a transaction on another, of any kind. */
export async function copyRows<Schema>(
  source: Kysely<Schema>,
  target: Transaction<Schema>,
  plan: Record<string, string[] | null>,
  { task, progress }: { task: string; progress: Progress },
): Promise<void> {
  const tables = Object.entries(plan).flatMap(([name, key]) => (key ? [{ name, key }] : []));

  await snapshotOf(source as unknown as AnyDb).execute(async (db) => {
    let total = 0;
    for (const { name } of tables) total += await countRows(db, name);
    const meter = progress(task, total, 'rows');
    for (const { name, key } of tables) {
      for await (const rows of rowsToInsert(db, name, key)) {
        await (target as unknown as AnyDb).insertInto(name).values(rows).execute();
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

async function* rowsToInsert(db: AnyDb, table: string, key: string[]): AsyncGenerator<Row[]> {
  const all = db.selectFrom(table).selectAll();
  if (table === 'nodes') {
    yield* foldersFromTheTop(db);
    yield* pagesOf(all.where('kind', '=', 'file'), key);
  } else if (table === 'hits') {
    // The target numbers them itself, in the same order, so that it knows where to go on.
    for await (const page of pagesOf(all, key)) yield page.map(({ id: _, ...hit }) => hit);
  } else {
    yield* pagesOf(all, key);
  }
}

/** A node refers to its parent, which must be there first. */
async function* foldersFromTheTop(db: AnyDb): AsyncGenerator<Row[]> {
  const folders = db.selectFrom('nodes').where('kind', '=', 'folder');
  const queue = [await folders.select('id').where('parentId', 'is', null).execute()];
  for (let next = queue.pop(); next; next = queue.pop()) {
    for (const ids of chunksOf(next.map(({ id }) => id))) {
      yield await folders.selectAll().where('id', 'in', ids).execute();
      queue.push(await folders.select('id').where('parentId', 'in', ids).execute());
    }
  }
}
