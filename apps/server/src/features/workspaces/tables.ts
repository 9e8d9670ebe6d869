import type { Role } from '@stowage/api-client/rules';
import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface MemberTables {
  members: MemberTable;
}

declare module '../../db/tables' {
  interface Tables extends MemberTables {}
}

export const MEMBER_TABLES: RulesOf<MemberTables> = {
  members: { key: ['workspaceId', 'userId'], isBackedUp: true },
};

interface MemberTable {
  workspaceId: string;
  userId: string;
  role: Role;
  joinedAt: Instant;
}
