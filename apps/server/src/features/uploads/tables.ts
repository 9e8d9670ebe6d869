import type { Flag, Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface UploadTables {
  uploads: UploadTable;
  uploadParts: UploadPartTable;
}

declare module '../../db/tables' {
  interface Tables extends UploadTables {}
}

export const UPLOAD_TABLES: RulesOf<UploadTables> = {
  uploads: { key: ['id'], isBackedUp: false, expires: true },
  uploadParts: { key: ['uploadId', 'start'], isBackedUp: false },
};

/** A resumable upload. Until it is finished, the tree has a reservation with its id. */
export interface UploadTable {
  id: string;
  workspaceId: string;
  /** With the subject, whose upload it is. */
  rootId: string;
  subject: string;
  /** The client's metadata, as JSON. */
  metadata: string;
  /** The deepest folder on its way that was there when it began. Null goes by `metadata` alone. */
  folderId: string | null;
  /** The rest of the way from there, the file's own name included. */
  subpath: string;
  size: number;
  received: number;
  /** Whether its destination was private when it began. */
  wasPrivate: Flag;
  /** Set by the commit, which is also when `received` reaches `size`. */
  versionId: string | null;
  expiresAt: Instant;
}

/** What one request brought. Its blob stays pending, so the sweeper has it if the upload is abandoned. */
export interface UploadPartTable {
  uploadId: string;
  start: number;
  blobId: string;
  /** Of the blob, which may overlap the next part. Null for one from before they were recorded. */
  size: number | null;
  etag: string | null;
}
