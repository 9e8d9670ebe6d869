import type { TransactionSettings } from 'kysely';
import pg from 'pg';
import { SECOND } from '../../base/clock';
import type { Lease, PoolUsage } from '../pool';
import type { Connections } from '../routing-driver';
import { Client, LOCKS, unreachable } from './client';
import { PostgresRunner } from './runner';

/** How long a query waits for a free connection. */
const MAX_WAIT = 30 * SECOND;

/**
 * Every query is written for an index. Where one folder holds most files, the planner would scan the
 * table for each row that it deletes, and spend longer compiling a recursive query than running it.
 */
const SESSION_SETTINGS = 'set enable_seqscan = off; set jit = off';

/** Connections are made as they are needed, so an outage mends by itself. */
export class Pools implements Connections {
  readonly #pools: Record<'reading' | 'writing', pg.Pool>;
  readonly #clients = new Set<Client>();

  constructor(connectionString: string, max: number) {
    const pool = () =>
      new pg.Pool({
        Client,
        connectionString,
        max,
        pipeline: true,
        connectionTimeoutMillis: MAX_WAIT,
      })
        // The pool has already dropped the idle connection that this is about.
        .on('error', () => {});
    this.#pools = { reading: pool(), writing: pool() };
  }

  async borrow(use: 'reading' | 'writing'): Promise<Lease<PostgresRunner>> {
    const client = await this.#pools[use].connect().catch((error) => {
      throw unreachable(error);
    });
    const runner = new PostgresRunner(client);
    const release = () => client.release(runner.hasFailed);
    if (this.#adopt(client as unknown as Client)) {
      await runner.run(SESSION_SETTINGS).catch((error) => {
        release();
        throw error;
      });
    }
    return { item: runner, release };
  }

  usage() {
    return { reading: usageOf(this.#pools.reading), writing: usageOf(this.#pools.writing) };
  }

  beginning({ accessMode, isolationLevel }: TransactionSettings): string {
    const begin = `begin isolation level ${isolationLevel ?? 'read committed'}`;
    if (accessMode === 'read only') return `${begin} read only`;
    // A server that vanishes midway must not keep its locks.
    const write = `${begin}; set local idle_in_transaction_session_timeout = '60s'`;
    return isolationLevel
      ? write
      : `${write}; select pg_advisory_xact_lock(${LOCKS.transactions}, 0)`;
  }

  /** Fails every query under way. Otherwise they would wait for a silent server as long as TCP does. */
  cutAll(): void {
    for (const client of this.#clients) client.cut();
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.ending || pool.end()));
  }

  /** Says whether the connection is a new one. */
  #adopt(client: Client): boolean {
    if (this.#clients.has(client)) return false;
    this.#clients.add(client.once('end', () => this.#clients.delete(client)));
    return true;
  }
}

function usageOf({ options, totalCount, idleCount, waitingCount }: pg.Pool): PoolUsage {
  return { limit: options.max, busy: totalCount - idleCount, waiting: waitingCount };
}
