import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}

export type Reply =
  { result: QueryResult<unknown> } | { error: { message: string; code?: string } };

/** The main thread's end of one SQLite connection. Replies come in the order of their queries. */
export class SqliteThread {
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

  async run<Row>(sql: string, parameters: readonly unknown[] = []): Promise<QueryResult<Row>> {
    const reply =
      this.#end ??
      (await new Promise<Reply>((answer) => {
        this.#worker.postMessage({ sql, parameters } satisfies Query);
        this.#waiting.push(answer);
      }));
    if ('result' in reply) return reply.result as QueryResult<Row>;
    const { message, code } = reply.error;
    throw Object.assign(new Error(message ?? code), { code });
  }

  close(): Promise<void> {
    this.#worker.postMessage('close');
    return this.#exited;
  }
}
