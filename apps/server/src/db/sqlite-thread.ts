import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import type { Runner, Statement } from './routing-driver';

export type Request =
  | { statements: readonly Statement[] }
  /** The next rows of the one cursor, which `open` starts. A `pageSize` of 0 closes it. */
  | { open?: Statement; pageSize: number };

export type Reply =
  { results: QueryResult<unknown>[] } | { error: { message: string; code?: string } };

/** The main thread's end of one SQLite connection. Replies come in the order of their requests. */
export class SqliteThread implements Runner {
  readonly #worker: Worker;
  readonly #exited: Promise<void>;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #end: Reply | undefined;

  constructor(file: string, { readonly }: { readonly: boolean }) {
    this.#worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: { file, readonly },
      execArgv: [],
    });
    this.#worker.on('message', (reply: Reply) => this.#waiting.shift()?.(reply));
    this.#worker.on('error', (error) => {
      this.#end = { error };
    });
    this.#exited = new Promise((resolve) => {
      this.#worker.once('exit', () => {
        this.#end ??= { error: { message: 'The database is closed.' } };
        for (const answer of this.#waiting.splice(0)) answer(this.#end);
        resolve();
      });
    });
  }

  send(statements: readonly Statement[]): Promise<QueryResult<unknown>[]> {
    // Without the rest of a compiled query, which would be copied to the thread too.
    return this.#ask({
      statements: statements.map(({ sql, parameters }) => ({ sql, parameters })),
    });
  }

  async *stream({ sql, parameters }: Statement, pageSize: number) {
    try {
      for (
        let request: Request = { open: { sql, parameters }, pageSize };
        ;
        request = { pageSize }
      ) {
        const rows = (await this.#ask(request))[0]?.rows ?? [];
        yield rows;
        if (rows.length < pageSize) return;
      }
    } finally {
      await this.#ask({ pageSize: 0 });
    }
  }

  close(): Promise<void> {
    this.#worker.postMessage('close');
    return this.#exited;
  }

  async #ask(request: Request): Promise<QueryResult<unknown>[]> {
    const reply =
      this.#end ??
      (await new Promise<Reply>((answer) => {
        this.#worker.postMessage(request);
        this.#waiting.push(answer);
      }));
    if ('results' in reply) return reply.results;
    const { message, code } = reply.error;
    throw Object.assign(new Error(message ?? code), { code });
  }
}
