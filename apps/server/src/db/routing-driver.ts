import type {
  CompiledQuery,
  DatabaseConnection,
  Driver,
  QueryResult,
  TransactionSettings,
} from 'kysely';
import type { Lease, PoolUsage } from './pool';

export interface Statement {
  sql: string;
  parameters?: readonly unknown[];
}

/** One connection to a database. */
export interface Runner {
  /** Runs statements in order, in one trip. It rejects with the first error. */
  send(statements: readonly Statement[]): Promise<QueryResult<unknown>[]>;
  /** Reads a select's rows through a cursor, inside a transaction. */
  stream(statement: Statement, pageSize: number): AsyncIterable<unknown[]>;
}

/** What the driver needs of a database. */
export interface Connections {
  borrow(use: 'reading' | 'writing'): Promise<Lease<Runner>>;
  usage(): Record<'reading' | 'writing', PoolUsage>;
  /** The SQL that begins a transaction. */
  beginning(settings: TransactionSettings): string;
  close(): Promise<void>;
}

/** A query with what `trips.ts` asks of the driver. */
export interface RoutedQuery extends CompiledQuery {
  /** Run these in its place, and give their results as its rows. */
  batch?: readonly CompiledQuery[];
  isDeferred?: boolean;
  /** Throws if a deferred query's result is one that must not be committed. */
  check?(result: QueryResult<unknown>): void;
}

/**
 * A long write sends what it has deferred now and then, so as not to hold it all in memory.
 * This is enough for a file and all the folders of the deepest path.
 */
const MAX_DEFERRED = 250;

/** Gives selects and read-only transactions their own connections, so they never wait for a write. */
export class RoutingDriver implements Driver {
  #connections!: Connections;

  constructor(readonly open: () => Promise<Connections>) {}

  async init() {
    this.#connections = await this.open();
  }

  /** Once the first query has been made. */
  usage() {
    return this.#connections.usage();
  }

  async acquireConnection() {
    return new RoutingConnection(this.#connections);
  }

  beginTransaction(connection: RoutingConnection, settings: TransactionSettings) {
    return connection.begin(settings);
  }

  commitTransaction(connection: RoutingConnection) {
    return connection.commit();
  }

  rollbackTransaction(connection: RoutingConnection) {
    return connection.rollback();
  }

  async releaseConnection(connection: RoutingConnection) {
    connection.release();
  }

  destroy() {
    return this.#connections.close();
  }
}

/**
 * Holds a connection for the length of a transaction, and otherwise borrows one for each trip.
 * A transaction's `begin`, and whatever it defers, go out with its next trip.
 */
class RoutingConnection implements DatabaseConnection {
  #held: Lease<Runner> | undefined;
  #deferred: (Statement & Pick<RoutedQuery, 'check'>)[] = [];

  constructor(readonly connections: Connections) {}

  async executeQuery<Row>(query: RoutedQuery): Promise<QueryResult<Row>> {
    if (this.#held && query.isDeferred) {
      if (this.#deferred.push(query) >= MAX_DEFERRED) await this.#sendInTransaction([]);
      return { rows: [] };
    }
    const queries = query.batch ?? [query];
    const results = await (this.#held
      ? this.#sendInTransaction(queries)
      : this.#sendAlone(queries));
    const result = query.batch ? { rows: results } : (results[0] as QueryResult<unknown>);
    query.check?.(result);
    return result as QueryResult<Row>;
  }

  async *streamQuery<Row>(query: CompiledQuery, pageSize: number) {
    if (!this.#held) throw new Error('Only a transaction can stream.');
    await this.#sendInTransaction([]);
    for await (const rows of this.#held.item.stream(query, pageSize)) yield { rows: rows as Row[] };
  }

  async begin(settings: TransactionSettings) {
    this.#held = await this.#borrow(settings.accessMode === 'read only');
    this.#deferred = [{ sql: this.connections.beginning(settings) }];
  }

  async commit() {
    // A check runs here, not in the database, so it must have passed before the commit is sent.
    if (this.#deferred.some(({ check }) => check)) await this.#sendInTransaction([]);
    await this.#sendInTransaction([{ sql: 'commit' }]);
    this.release();
  }

  async rollback() {
    this.#deferred = [];
    await this.#sendInTransaction([{ sql: 'rollback' }]);
    this.release();
  }

  release() {
    this.#held?.release();
    this.#held = undefined;
  }

  async #sendInTransaction(statements: readonly Statement[]) {
    const deferred = this.#deferred.splice(0);
    const all = [...deferred, ...statements];
    const results = this.#held && all.length > 0 ? await this.#held.item.send(all) : [];
    for (const { check } of deferred) {
      const result = results.shift() as QueryResult<unknown>;
      check?.(result);
    }
    return results;
  }

  async #sendAlone(queries: readonly CompiledQuery[]) {
    const lease = await this.#borrow(
      queries.every(({ query }) => query.kind === 'SelectQueryNode'),
    );
    return lease.item.send(queries).finally(lease.release);
  }

  #borrow(isReadOnly: boolean) {
    return this.connections.borrow(isReadOnly ? 'reading' : 'writing');
  }
}
