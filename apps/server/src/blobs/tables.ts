import type { Instant } from '../db/columns';
import type { RulesOf } from '../db/table-rules';

interface BlobTables {
  looseBlobs: LooseBlobTable;
  backups: BackupTable;
  pictures: PictureTable;
}

declare module '../db/tables' {
  interface Tables extends BlobTables {}
}

export const BLOB_TABLES: RulesOf<BlobTables> = {
  looseBlobs: { key: ['id'], isBackedUp: false },
  backups: { key: ['id'], isBackedUp: false, expires: true },
  pictures: {
    key: ['id'],
    isBackedUp: true,
    blobs: {
      column: 'id',
      async describeUsers(db, id) {
        const pictures = await db
          .selectFrom('pictures')
          .select('kind')
          .where('id', '=', id)
          .execute();
        return pictures.map(({ kind }) => `${kind}/${id}`);
      },
    },
  },
};

/** A blob that nothing refers to. The sweeper removes these, and no others. */
interface LooseBlobTable {
  id: string;
  state: 'pending' | 'released';
  sweepAt: Instant;
  /** For one that a file had: the root of the actor who replaced or purged it. */
  rootId: string | null;
  /** The bytes of this blob and of those that the root released before it, as a running total. */
  releasedBytes: number | null;
}

/** A backup under way. The sweeper removes nothing while one has not expired. */
interface BackupTable {
  id: string;
  expiresAt: Instant;
}

/** An avatar or a logo. */
export interface PictureTable {
  /** Its blob's id too. */
  id: string;
  kind: 'avatars' | 'logos';
  size: number;
  etag: string;
  updatedAt: Instant;
}
