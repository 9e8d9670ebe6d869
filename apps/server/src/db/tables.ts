import type { Kysely } from 'kysely';
import type { AccountTables } from '../accounts/tables';
import type { FileTables } from '../files/tables';
import type { ResumableTables } from '../resumable/tables';
import type { WorkspaceTables } from '../workspaces/tables';
import type { Instant } from './columns';

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

export interface Tables extends AccountTables, WorkspaceTables, FileTables, ResumableTables {
  archives: ArchiveTable;
  replies: ReplyTable;
  looseBlobs: LooseBlobTable;
  backups: BackupTable;
}

/** A zip that a short-lived URL streams. */
interface ArchiveTable {
  secretHash: string;
  /** The actor and the selection, as JSON. */
  request: string;
  expiresAt: Instant;
}

/** The reply to a request that had an `Idempotency-Key`, kept for a repeat of it. */
interface ReplyTable {
  /** Of the caller and the key. */
  keyHash: string;
  /** The request's digest and the reply, encrypted under that key. */
  sealed: string;
  expiresAt: Instant;
}

/** A blob that nothing refers to. The sweeper removes these, and no others. */
interface LooseBlobTable {
  id: string;
  state: 'pending' | 'released';
  sweepAt: Instant;
}

/** A backup under way. The sweeper removes nothing while one has not expired. */
interface BackupTable {
  id: string;
  expiresAt: Instant;
}
