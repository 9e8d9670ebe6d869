import type { Actor, Member, Role } from '@stowage/api-client';
import { sortKey } from '@stowage/api-client/rules';
import { Avatar, Badge } from '@stowage/react-core/controls';
import {
  createColumnHelper,
  createSortedRowModel,
  rowSortingFeature,
  sortFn_basic,
  tableFeatures,
} from '@tanstack/react-table';
import { useWorkspaceMessages } from '../messages/use-messages';
import { MemberActions } from './member-actions';

/** A member, and who is looking at them. */
interface MemberRow {
  member: Member;
  actor: Actor;
}

const SENIORITY: Role[] = ['owner', 'admin', 'member'];

export const features = tableFeatures({
  rowSortingFeature,
  sortedRowModel: createSortedRowModel(),
});

const column = createColumnHelper<typeof features, MemberRow>();

// Made once, since each `cell` is a component, and a new one would take the focus from a button.
export const columns = column.columns([
  column.accessor(({ member }) => sortKey(member.name), {
    id: 'member',
    header: () => <Heading of="member" />,
    sortFn: sortFn_basic,
    cell: ({ row }) => <Person {...row.original} />,
  }),
  column.accessor(({ member }) => member.email, {
    id: 'email',
    header: () => <Heading of="email" />,
    sortFn: sortFn_basic,
    cell: ({ getValue }) => <span className="stw-muted">{getValue()}</span>,
  }),
  column.accessor(({ member }) => SENIORITY.indexOf(member.role), {
    id: 'role',
    header: () => <Heading of="role" />,
    sortFn: sortFn_basic,
    cell: ({ row }) => <RoleBadge {...row.original} />,
  }),
  column.display({
    id: 'actions',
    header: () => <Heading of="actions" />,
    cell: ({ row }) => <MemberActions {...row.original} />,
  }),
]);

function Person({ member, actor }: MemberRow) {
  const messages = useWorkspaceMessages();
  return (
    <div className="stw-member">
      <Avatar kind="avatars" name={member.name} pictureId={member.profileId} />
      <span className="stw-record-name">{member.name}</span>
      {member.id === actor.subject && <Badge>{messages.you}</Badge>}
    </div>
  );
}

function RoleBadge({ member: { role } }: MemberRow) {
  const messages = useWorkspaceMessages();
  return <Badge tone={role === 'member' ? 'neutral' : 'accent'}>{messages.roles[role]}</Badge>;
}

function Heading({ of }: { of: 'member' | 'email' | 'role' | 'actions' }) {
  return useWorkspaceMessages()[of];
}
