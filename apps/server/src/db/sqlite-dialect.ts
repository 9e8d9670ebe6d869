import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { type Lease, Pool } from './pool';
import { SqliteThread } from './sqlite-thread';

/**
 * SQLite on worker threads, so that no query holds up the event loop that delivery shares. One
 * thread writes. The others take selects and read-only transactions, and never wait for it.
 */
export function sqliteDialect(file: string, readers: number): Dialect {
  return {
    createDriver: () => new ThreadedDriver(file, readers),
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

class ThreadedDriver implements Driver {
  #writer = new Pool<SqliteThread>([]);
  #readers = new Pool<SqliteThread>([]);

  constructor(
    readonly file: string,
    readonly readerCount: number,
  ) {}

  async init() {
    // A reader can't create the file, so the writer must be up first.
    const writer = new SqliteThread(this.file, { readonly: false });
    await writer.run('select 1');
    this.#writer = new Pool([writer]);
    this.#readers = new Pool(
      Array.from(
        { length: this.readerCount },
        () => new SqliteThread(this.file, { readonly: true }),
      ),
    );
  }

  async acquireConnection() {
    return new RoutingConnection(this.#writer, this.#readers);
  }

  beginTransaction(connection: RoutingConnection, { accessMode }: TransactionSettings) {
    return connection.begin(accessMode === 'read only');
  }

  commitTransaction(connection: RoutingConnection) {
    return connection.end('commit');
  }

  rollbackTransaction(connection: RoutingConnection) {
    return connection.end('rollback');
  }

  async releaseConnection(connection: RoutingConnection) {
    connection.release();
  }

  async destroy() {
    // The writer goes last, so that it can fold the write-ahead log into the file.
    for (const thread of [...this.#readers.items, ...this.#writer.items]) await thread.close();
  }
}

/** Holds a thread for the length of a transaction, and otherwise borrows one for each query. */
class RoutingConnection implements DatabaseConnection {
  #held: Lease<SqliteThread> | undefined;

  constructor(
    readonly writer: Pool<SqliteThread>,
    readonly readers: Pool<SqliteThread>,
  ) {}

  async executeQuery<Row>({ query, sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#held) return this.#held.item.run(sql, parameters);
    const lease = await (query.kind === 'SelectQueryNode' ? this.readers : this.writer).borrow();
    return lease.item.run<Row>(sql, parameters).finally(lease.release);
  }

  streamQuery(): never {
    throw new Error('This SQLite driver does not stream. Read in pages.');
  }

  async begin(readOnly: boolean) {
    this.#held = await (readOnly ? this.readers : this.writer).borrow();
    await this.#held.item.run(readOnly ? 'begin' : 'begin immediate');
  }

  async end(verb: 'commit' | 'rollback') {
    await this.#held?.item.run(verb);
    this.release();
  }

  release() {
    this.#held?.release();
    this.#held = undefined;
  }
}
