import type { Flag, Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface InvitationTables {
  invitations: InvitationTable;
}

declare module '../../db/tables' {
  interface Tables extends InvitationTables {}
}

export const INVITATION_TABLES: RulesOf<InvitationTables> = {
  invitations: { key: ['id'], isBackedUp: true, expires: true },
};

interface InvitationTable {
  id: string;
  workspaceId: string;
  email: string;
  tokenHash: string;
  /** Of the link that it had before `SECRET` was replaced. */
  formerTokenHash: string | null;
  /** An actor's subject. */
  inviterId: string;
  inviterName: string;
  /** The API key that sent it, or that minted the token that did. */
  apiKeyId: string | null;
  seen: Flag;
  createdAt: Instant;
  expiresAt: Instant;
}
