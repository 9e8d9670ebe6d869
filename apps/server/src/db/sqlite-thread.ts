import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import type { Runner, Statement } from './routing-driver';

export type Request =
  | { statements: readonly Statement[] }
  /** Opens the one cursor. */
  | { open: Statement }
  /** Reads its next rows or, with 0, closes it. */
  | { pageSize: number };

/** With the columns' names, its rows are arrays. */
type Result = QueryResult<unknown> & { names?: string[] };

export type Reply = { results: Result[] } | { error: { message: string; code?: string } };

const CLOSED: Reply = { error: { message: 'The database is closed.' } };

/** The main thread's end of one SQLite connection. Replies come in the order of their requests. */
export class SqliteThread implements Runner {
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #worker: Worker | undefined;
  #exited: Promise<unknown> | undefined;
  #end: Reply | undefined;

  /** The thread starts at the first request, since a quiet server never needs all its readers. */
  constructor(
    private readonly file: string,
    private readonly options: { readonly: boolean },
  ) {}

  send(statements: readonly Statement[]): Promise<QueryResult<unknown>[]> {
    // Without the rest of a compiled query, which would be copied to the thread too.
    return this.#ask({
      statements: statements.map(({ sql, parameters }) => ({ sql, parameters })),
    });
  }

  async *stream({ sql, parameters }: Statement, pageSize: number) {
    const names = (await this.#ask({ open: { sql, parameters } }))[0]?.rows as string[];
    try {
      for (let isFull = true; isFull; ) {
        const rows = (await this.#ask({ pageSize }))[0]?.rows as unknown[][];
        yield toObjects(names, rows);
        isFull = rows.length === pageSize;
      }
    } finally {
      await this.#ask({ pageSize: 0 });
    }
  }

  async close(): Promise<void> {
    this.#worker?.postMessage('close');
    await this.#exited;
    this.#end ??= CLOSED;
  }

  #start(): Worker {
    const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: { file: this.file, ...this.options },
      execArgv: [],
      // Its garbage dies young, and each thread would otherwise grow to keep 48 MB for it.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    worker.on('message', (reply: Reply) => this.#waiting.shift()?.(reply));
    worker.on('error', (error) => {
      this.#end = { error };
    });
    this.#exited = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
      this.#end ??= CLOSED;
      for (const answer of this.#waiting.splice(0)) answer(this.#end);
    });
    return worker;
  }

  async #ask(request: Request): Promise<QueryResult<unknown>[]> {
    const reply =
      this.#end ??
      (await new Promise<Reply>((answer) => {
        this.#worker ??= this.#start();
        this.#worker.postMessage(request);
        this.#waiting.push(answer);
      }));
    if ('results' in reply) {
      return reply.results.map((result) =>
        result.names ? { rows: toObjects(result.names, result.rows as unknown[][]) } : result,
      );
    }
    const { message, code } = reply.error;
    throw Object.assign(new Error(message ?? code), { code });
  }
}

function toObjects(names: readonly string[], rows: readonly unknown[][]): object[] {
  const blank = Object.fromEntries(names.map((name) => [name, null as unknown]));
  return rows.map((values) => {
    const row = { ...blank };
    for (const [index, name] of names.entries()) row[name] = values[index];
    return row;
  });
}
