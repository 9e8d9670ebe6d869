import type { Status } from '@stowage/api-client';
import type { FileAction } from '../tables/file-action';
import type { TableKit } from './kit';
import { LazyIcon } from './lazy-icon';
import { lazy } from './load-bodies';

export function reviewActions(kit: TableKit): FileAction[] {
  const { messages } = kit;

  /** Where some rows aren't loaded, only a filter can say what they are. */
  function deciding(...statuses: (Status | undefined)[]) {
    return {
      group: 'review',
      needs: 'files:review',
      when: ({ entries, count, inTrash, browser }) =>
        !inTrash &&
        (entries.length === count
          ? entries.some((entry) => entry.kind === 'file' && statuses.includes(entry.status))
          : statuses.includes(browser.filters.status)),
    } satisfies Partial<FileAction>;
  }

  return [
    {
      id: 'approve',
      label: messages.approve,
      icon: <LazyIcon name="Check" />,
      ...deciding('pending', 'rejected'),
      run: lazy('approve', kit),
    },
    {
      id: 'reject',
      label: messages.reject,
      icon: <LazyIcon name="Ban" />,
      ...deciding('pending'),
      run: lazy('reject', kit),
    },
  ];
}
