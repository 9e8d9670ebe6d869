import type {
  CompiledQuery,
  DatabaseConnection,
  Driver,
  QueryResult,
  TransactionSettings,
} from 'kysely';
import type { Lease } from './pool';

/** One connection to a database. */
export interface Runner {
  run<Row>(sql: string, parameters?: readonly unknown[]): Promise<QueryResult<Row>>;
}

/** What the driver needs of a database. */
export interface Connections {
  borrow(use: 'reading' | 'writing'): Promise<Lease<Runner>>;
  /** The SQL that begins a transaction. */
  beginning(settings: TransactionSettings): string;
  close(): Promise<void>;
}

/** Gives selects and read-only transactions their own connections, so they never wait for a write. */
export class RoutingDriver implements Driver {
  #connections!: Connections;

  constructor(readonly open: () => Promise<Connections>) {}

  async init() {
    this.#connections = await this.open();
  }

  async acquireConnection() {
    return new RoutingConnection(this.#connections);
  }

  beginTransaction(connection: RoutingConnection, settings: TransactionSettings) {
    return connection.begin(settings);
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

  destroy() {
    return this.#connections.close();
  }
}

/** Holds a connection for the length of a transaction, and otherwise borrows one for each query. */
class RoutingConnection implements DatabaseConnection {
  #held: Lease<Runner> | undefined;

  constructor(readonly connections: Connections) {}

  async executeQuery<Row>({ query, sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#held) return this.#held.item.run(sql, parameters);
    const lease = await this.#borrow(query.kind === 'SelectQueryNode');
    return lease.item.run<Row>(sql, parameters).finally(lease.release);
  }

  streamQuery(): never {
    throw new Error('This driver does not stream. Read in pages.');
  }

  async begin(settings: TransactionSettings) {
    this.#held = await this.#borrow(settings.accessMode === 'read only');
    await this.#held.item.run(this.connections.beginning(settings));
  }

  async end(verb: 'commit' | 'rollback') {
    await this.#held?.item.run(verb);
    this.release();
  }

  release() {
    this.#held?.release();
    this.#held = undefined;
  }

  #borrow(isReadOnly: boolean) {
    return this.connections.borrow(isReadOnly ? 'reading' : 'writing');
  }
}
