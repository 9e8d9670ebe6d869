import type { Instant } from '../db/columns';
import type { RulesOf } from '../db/table-rules';

interface HttpTables {
  replies: ReplyTable;
}

declare module '../db/tables' {
  interface Tables extends HttpTables {}
}

export const HTTP_TABLES: RulesOf<HttpTables> = {
  replies: { key: ['keyHash'], isBackedUp: false, expires: true },
};

/** The reply to a request that had an `Idempotency-Key`, kept for a repeat of it. */
interface ReplyTable {
  /** Of the caller and the key. */
  keyHash: string;
  /** The request's digest and the reply, encrypted under that key. */
  sealed: string;
  expiresAt: Instant;
}
