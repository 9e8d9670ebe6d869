// One SQLite connection, on a thread of its own. This file is JavaScript because Node 20 starts a
// worker without the loader that runs TypeScript in development and in tests.
import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { Database } from './sqlite-library.js';

/** @import { Statement } from './routing-driver' */
/** @import { Reply, Request } from './sqlite-thread' */

/** @type {{ file: string, readonly: boolean }} */
const { file, readonly } = workerData;

if (readonly) giveWay();

const db = new Database(file, { readonly });
if (!readonly) {
  db.pragma('journal_mode = WAL');
  // The default under WAL, NORMAL, can lose acknowledged commits when the power fails.
  db.pragma('synchronous = FULL');
  // On macOS a plain sync stops at the drive's cache.
  db.pragma('fullfsync = ON');
  // So that the names of an erased customer don't outlast their rows.
  db.pragma('secure_delete = ON');
  // Otherwise the log stays as large as the largest write, or the longest backup, has made it.
  db.pragma(`journal_size_limit = ${8 * 1024 * 1024}`);
  // SQLite's own checkpoint is part of a commit, and would delay its reply. See `checkpointIfDue`.
  db.pragma('wal_autocheckpoint = 0');
}

/** @type {LRUCache<string, import('better-sqlite3').Statement>} */
const statements = new LRUCache({
  max: 300,
  maxSize: 1_000_000,
  sizeCalculation: (_, sql) => sql.length,
  memoMethod: (sql) => db.prepare(sql),
});

/** Has a long search yield its core to delivery. Only on Linux is a priority one thread's own. */
function giveWay() {
  try {
    if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 10));
  } catch {
    // A sandbox may forbid it, which costs only speed.
  }
}

/** @param {Statement} statement */
function run({ sql, parameters = [] }) {
  // It may never have begun, and after some faults, such as a full disk, SQLite has rolled back.
  if (sql === 'rollback' && !db.inTransaction) return { rows: [] };
  const statement = statements.memo(sql);
  if (statement.reader) return read(statement, parameters);
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

/** From this many rows on, arrays reach the main thread sooner than objects do. */
const MANY_ROWS = 32;

/** The statements that gave many rows last time, and so are likely to again. */
const long = new WeakSet();

/**
 * @param {import('better-sqlite3').Statement} statement
 * @param {readonly unknown[]} parameters
 */
function read(statement, parameters) {
  const asArrays = long.has(statement);
  const rows = statement.raw(asArrays).all(parameters);
  if (rows.length >= MANY_ROWS) long.add(statement);
  else long.delete(statement);
  return asArrays ? { rows, names: namesOf(statement) } : { rows };
}

/** @param {import('better-sqlite3').Statement} statement */
function namesOf(statement) {
  return statement.columns().map(({ name }) => name);
}

/** @type {Iterator<unknown> | undefined} */
let cursor;

const cacheSize = db.pragma('cache_size', { simple: true });

/**
 * Opening gives the columns' names, and each page its rows as arrays. Making objects of them here,
 * and copying those, would be slower.
 * @param {Exclude<Request, { statements: unknown }>} request
 */
function readCursor(request) {
  if ('open' in request) {
    // One pass gains nothing from a cache, and a sort takes as much memory again.
    db.pragma('cache_size = -2000');
    const statement = db.prepare(request.open.sql).raw();
    const names = namesOf(statement);
    cursor = statement.iterate(request.open.parameters);
    return { rows: names };
  }
  if (request.pageSize === 0) {
    cursor?.return?.();
    db.pragma(`cache_size = ${cacheSize}`);
  }
  const rows = [];
  while (rows.length < request.pageSize) {
    const next = cursor?.next();
    if (!next || next.done) break;
    rows.push(next.value);
  }
  return { rows };
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function answer(request) {
  try {
    return {
      results: 'statements' in request ? request.statements.map(run) : [readCursor(request)],
    };
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { error: { message, code } };
  }
}

/** SQLite's own threshold. */
const CHECKPOINT_PAGES = 1000;

/** Copies a long log into the file. What is in the log has been synced, so no reply waits for this. */
function checkpointIfDue() {
  try {
    const status = statements.memo('pragma wal_checkpoint(noop)').get();
    const { log, checkpointed } = /** @type {{ log: number, checkpointed: number }} */ (status);
    if (log >= CHECKPOINT_PAGES && checkpointed < log) db.pragma('wal_checkpoint(passive)');
  } catch {
    // As when SQLite's own fails, on a full disk: the log keeps it all, and the next write tries again.
  }
}

parentPort?.on('message', (/** @type {Request | 'close'} */ message) => {
  if (message === 'close') {
    db.close();
    return parentPort?.close();
  }
  parentPort?.postMessage(answer(message));
  if (!readonly && !db.inTransaction) checkpointIfDue();
});
