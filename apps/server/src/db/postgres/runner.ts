import type { QueryResult } from 'kysely';
import type pg from 'pg';
import type { Runner, Statement } from '../routing-driver';
import { translate } from './client';

/** Runs statements on a client in pipeline mode, which sends each without waiting for the last. */
export class PostgresRunner implements Runner {
  /** After a failure the connection's state is unknown, so it must not be lent again. */
  hasFailed = false;

  constructor(private readonly client: pg.PoolClient) {}

  async run(sql: string, parameters: readonly unknown[] = []): Promise<QueryResult<unknown>> {
    const { command, rows, rowCount } = await this.client
      .query(sql, [...parameters])
      .catch((error) => {
        this.hasFailed = true;
        throw translate(error);
      });
    if (sql === 'commit' && command === 'ROLLBACK') throw new Error('The transaction had failed.');
    return { rows: rows ?? [], numAffectedRows: BigInt(rowCount ?? 0) };
  }

  /** In a transaction, those after one that fails are refused, and a commit rolls back. */
  async send(statements: readonly Statement[]): Promise<QueryResult<unknown>[]> {
    const results = statements.map(({ sql, parameters }) => this.run(sql, parameters));
    await Promise.allSettled(results);
    return Promise.all(results);
  }

  async *stream({ sql, parameters }: Statement, pageSize: number) {
    await this.run(`declare pages no scroll cursor for ${sql}`, parameters);
    try {
      for (let isFull = true; isFull; ) {
        const { rows } = await this.run(`fetch ${pageSize} from pages`);
        yield rows;
        isFull = rows.length === pageSize;
      }
    } finally {
      if (!this.hasFailed) await this.run('close pages');
    }
  }
}
