import { type Kysely, sql } from 'kysely';
import { isPostgres } from './engine';

/** Rewriting a file of this size holds up other writes for about a second. */
const MAX_REWRITTEN_BYTES = 128 * 1024 * 1024;

/**
 * Takes what has been deleted out of SQLite's files. Deleting zeroes a row, but the log has older
 * pages, and a page that was split can keep a stray copy, which only a rewrite removes. PostgreSQL
 * reuses such room in its own time.
 * @returns False if a long read is in the way for now.
 */
export async function scrub<Tables>(db: Kysely<Tables>): Promise<boolean> {
  if (isPostgres(db)) return true;
  const size = await sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size
  `.execute(db);
  if (size.rows.every(({ bytes }) => bytes <= MAX_REWRITTEN_BYTES)) await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return rows.every(({ busy }) => busy === 0);
}
