import { dirname } from 'node:path';
import { type Dialect, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { dropBallastIfFull } from '../base/disk-reserve';
import { Pool } from './pool';
import { type Connections, RoutingDriver } from './routing-driver';
import { SqliteThread } from './sqlite-thread';

/** SQLite on worker threads, so that no query holds up the event loop that delivery shares. */
export function sqliteDialect(file: string, readers: number): Dialect & Pick<Connections, 'usage'> {
  const driver = new RoutingDriver(() => startThreads(file, readers));
  return {
    usage: () => driver.usage(),
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}

/** Has migrations run in a transaction, so that a crash never leaves half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

async function startThreads(file: string, readerCount: number): Promise<Connections> {
  // A reader can't create the file, so the writer must be up first.
  const writer = new SqliteThread(file, { readonly: false });
  await writer.send([]);
  const readers = Array.from(
    { length: readerCount },
    () => new SqliteThread(file, { readonly: true }),
  );
  const pools = { reading: new Pool(readers), writing: new Pool([writer]) };

  return {
    borrow(use) {
      if (use === 'writing') dropBallastIfFull(dirname(file));
      return pools[use].borrow();
    },
    usage: () => ({ reading: pools.reading.usage(), writing: pools.writing.usage() }),
    beginning: ({ accessMode }) => (accessMode === 'read only' ? 'begin' : 'begin immediate'),
    async close() {
      // The writer goes last, so that it can fold the write-ahead log into the file.
      for (const thread of [...readers, writer]) await thread.close();
    },
  };
}
