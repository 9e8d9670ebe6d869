import type { Actor, Member } from '@stowage/api-client';
import { EmptyState } from '@stowage/react-core';
import { useTable } from '@tanstack/react-table';
import { ArrowDown, ArrowUp, Users } from 'lucide-react';
import { useMemo } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';
import { columns, features } from './member-columns';

const DIRECTIONS = {
  asc: { name: 'ascending', icon: <ArrowUp /> },
  desc: { name: 'descending', icon: <ArrowDown /> },
} as const;

export function MemberList({ members, actor }: { members: Member[]; actor: Actor }) {
  const messages = useWorkspaceMessages();
  const data = useMemo(() => members.map((member) => ({ member, actor })), [members, actor]);
  const table = useTable({
    features,
    columns,
    data,
    getRowId: ({ member }) => member.id,
    sortDescFirst: false,
  });

  if (members.length === 0) return <EmptyState icon={<Users />} title={messages.noMembers} />;
  return (
    <table className="stw-records stw-members" aria-label={messages.members}>
      <thead>
        <tr>
          {table.getFlatHeaders().map((header) => {
            const { column } = header;
            const sorted = column.getIsSorted();
            const direction = sorted ? DIRECTIONS[sorted] : undefined;
            const heading = <table.FlexRender header={header} />;
            return (
              <th key={header.id} scope="col" aria-sort={direction?.name}>
                {column.getCanSort() ? (
                  <button
                    type="button"
                    className="stw-members-sort"
                    onClick={column.getToggleSortingHandler()}
                  >
                    {heading}
                    {direction?.icon}
                  </button>
                ) : (
                  heading
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id}>
            {row.getAllCells().map((cell) => (
              <td key={cell.id}>
                <table.FlexRender cell={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
