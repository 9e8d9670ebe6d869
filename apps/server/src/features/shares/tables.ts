import type { ShareMode } from '@stowage/api-client/rules';
import type { Generated, Selectable } from 'kysely';
import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface ShareTables {
  shares: ShareTable;
  receipts: ReceiptTable;
}

declare module '../../db/tables' {
  interface Tables extends ShareTables {}
}

export const SHARE_TABLES: RulesOf<ShareTables> = {
  shares: { key: ['id'], isBackedUp: true, expires: true },
  receipts: { key: ['subject'], isBackedUp: true, expires: true },
};

export type Share = Selectable<ShareTable>;

/** A link. It is deleted with its entry, and with its maker's membership, key or root. */
interface ShareTable {
  id: string;
  workspaceId: string;
  nodeId: string;
  mode: ShareMode;
  secretHash: string;
  /** So that the link can be shown again. */
  sealedSecret: string;
  passwordHash: string | null;
  message: string | null;
  /** The upload limits that it was given, as JSON. */
  limits: string;
  /** Its maker's subject and root. */
  createdBy: string;
  rootId: string;
  /** One of these two is set. A token's share has the key that minted the token. */
  userId: string | null;
  apiKeyId: string | null;
  /** A token's rights, which outlast it here. Grants name customers, so the link's secret seals them. */
  sealedTerms: string | null;
  opens: Generated<number>;
  lastOpenedAt: Instant | null;
  /** The files that have been uploaded through it. */
  received: Generated<number>;
  createdAt: Instant;
  expiresAt: Instant | null;
}

/** What one visitor has sent through a link. */
interface ReceiptTable {
  subject: string;
  shareId: string;
  name: string | null;
  files: Generated<number>;
  /** How many of them the link's maker has been told of, in the console and by mail. */
  seenFiles: Generated<number>;
  mailedFiles: Generated<number>;
  /** When the last one arrived. */
  at: Instant;
  expiresAt: Instant;
}
