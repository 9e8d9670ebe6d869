import type { Kysely } from 'kysely';
import type { Db } from './tables';

export type Row = Record<string, unknown>;

/** For code that treats every table alike, and so knows no column by name. */
export type AnyDb = Kysely<Record<string, Row>>;

/** All that backup, restore, `check` and expiry need to know of a table. */
export interface TableRules<Column extends string = string> {
  /** Its primary key. */
  key: readonly Column[];
  /** False for work under way, which belongs to the running server. */
  isBackedUp: boolean;
  /** Its rows are deleted some time after their `expiresAt`, so queries must still compare that. */
  expires?: boolean;
  /** For a table whose rows keep blobs in use. It has their `size` and `etag` too. */
  blobs?: {
    column: Column;
    /** Names the rows that have this blob, for an operator. */
    describeUsers(db: Db, blobId: string): Promise<string[]>;
  };
  /** Reads the rows to copy, where the order of `key` won't do. */
  readForCopy?(db: AnyDb): AsyncIterable<Row[]>;
}

/** The rules of each of some tables, in an order in which no row refers to a later table. */
export type RulesOf<Schema> = {
  [Table in keyof Schema]: TableRules<keyof Schema[Table] & string>;
};

export type TableList = Readonly<Record<string, TableRules>>;

export function untyped<Schema>(db: Kysely<Schema>): AnyDb {
  return db as unknown as AnyDb;
}
