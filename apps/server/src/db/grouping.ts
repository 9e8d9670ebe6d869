import type { Db } from './tables';
import { type Query, together } from './trips';

/** Bounds how long one group keeps others from the database. */
const MAX_GROUP = 32;

type Group<Job> = [Job, ...Job[]];

interface Waiting<Job, Result> {
  job: Job;
  settle(result: Result | Promise<Result>): void;
}

/**
 * Lets jobs that arrive together share their trips and their sync. A job runs at once if none with
 * its key is running. Those that come meanwhile are the next group, so nothing ever waits for a timer.
 * @param run Gives each job's result, in order. If it fails, they all do.
 */
export function grouping<Job, Result>(
  run: (jobs: Group<Job>) => Promise<readonly (Result | Promise<Result>)[]>,
): (db: Db, key: string, job: Job) => Promise<Result> {
  type Line = Waiting<Job, Result>[];
  const linesOf = new WeakMap<Db, Map<string, Line>>();

  async function drain(lines: Map<string, Line>, key: string, line: Line) {
    lines.set(key, line);
    while (line.length > 0) {
      const group = line.splice(0, MAX_GROUP);
      const running = run(group.map(({ job }) => job) as Group<Job>);
      for (const [index, { settle }] of group.entries()) {
        settle(running.then((results) => results[index] as Result));
      }
      await Promise.allSettled([running]);
    }
    lines.delete(key);
  }

  return (db, key, job) =>
    new Promise((settle) => {
      const lines = linesOf.get(db) ?? new Map<string, Line>();
      linesOf.set(db, lines);
      const line = lines.get(key);
      if (line) line.push({ job, settle });
      else void drain(lines, key, [{ job, settle }]);
    });
}

const readInGroup = grouping<{ db: Db; query: Query }, unknown[]>(([first, ...others]) =>
  together(first.db, [first.query, ...others.map(({ query }) => query)]),
);

/** Runs a small read that every request makes. Those that one caller makes together share a trip. */
export function runInGroup<Row>(db: Db, caller: string, query: Query<Row>): Promise<Row[]> {
  return readInGroup(db, caller, { db, query }) as Promise<Row[]>;
}
