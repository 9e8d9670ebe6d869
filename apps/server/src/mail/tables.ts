import type { Generated } from 'kysely';
import type { Flag, Instant } from '../db/columns';
import type { RulesOf } from '../db/table-rules';

interface MailTables {
  mails: MailTable;
}

declare module '../db/tables' {
  interface Tables extends MailTables {}
}

export const MAIL_TABLES: RulesOf<MailTables> = {
  // A restored mail would be sent again.
  mails: { key: ['id'], isBackedUp: false, expires: true },
};

/** A mail that has not been sent. It is deleted with the code or the invitation that it carries. */
interface MailTable {
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  codeId: string | null;
  invitationId: string | null;
  state: Generated<'sending' | 'delayed' | 'failed'>;
  /** The whole mail has left, and no answer has come. It may arrive, so it is not sent again. */
  isHandedOver: Generated<Flag>;
  expiresAt: Instant;
}
