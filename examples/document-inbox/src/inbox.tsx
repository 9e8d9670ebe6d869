import type { FileAction, FileColumn } from '@stowage/react-storage';
import * as Files from '@stowage/react-storage/parts';
import { useState } from 'react';
import { type Review, type Reviews, STATUSES, saveReview } from './api';
import { ReviewDialog } from './review-dialog';

/** The built-in columns, actions and sections that suit an inbox. The rest are for a CDN. */
const KEPT = new Set(
  'name date size open preview details rename download move trash undo upload createFolder selectAll goUp shortcuts'.split(
    ' ',
  ),
);
const kept = <Item extends { id: string }>(table: readonly Item[]) =>
  table.filter(({ id }) => KEPT.has(id));

export function Inbox({ initialReviews }: { initialReviews: Reviews }) {
  const [reviews, setReviews] = useState(initialReviews);

  const statusColumn: FileColumn = {
    id: 'status',
    header: 'Status',
    width: 96,
    cell: ({ kind, id }) => kind === 'file' && <Status review={reviews[id]} />,
  };

  const reviewAction: FileAction = {
    id: 'review',
    label: 'Review',
    keys: 'Mod+Enter',
    // After Select all in a long folder, `entries` has only the rows that are loaded.
    when: ({ entries, count }) =>
      count > 0 && entries.filter(({ kind }) => kind === 'file').length === count,
    async run({ entries, count, openDialog, toast, browser }) {
      const review = await openDialog<Review>(({ close }) => (
        <ReviewDialog count={count} onClose={close} />
      ));
      if (!review) return;
      setReviews(
        await saveReview(
          entries.map(({ id }) => id),
          review,
        ),
      );
      toast.show({ type: 'success', title: `Marked as ${STATUSES[review.status].toLowerCase()}` });
      browser.clearSelection();
    },
  };

  return (
    <Files.Root
      className="inbox"
      columns={(builtIn) => [...kept(builtIn), statusColumn]}
      actions={(builtIn) => [reviewAction, ...kept(builtIn)]}
      details={kept}
      icons={{ private: null }}
      onConflict="keep-both"
    >
      <aside className="clients">
        <h1>Document Inbox</h1>
        <Files.Tree className="folders" />
        <Files.Action id="createFolder">New client</Files.Action>
      </aside>
      <main>
        <header>
          <Files.Breadcrumb />
          <Files.Search style={{ width: 200 }} />
          <Files.Action id="upload">Add documents</Files.Action>
        </header>
        <Files.List />
        <Files.UploadStatus />
      </main>
      <Files.Details className="document">
        {({ kind, id }) =>
          kind === 'file' && (
            <>
              <Status review={reviews[id]} />
              <p className="note">{reviews[id]?.note || 'No note yet.'}</p>
            </>
          )
        }
      </Files.Details>
    </Files.Root>
  );
}

function Status({ review: { status = 'new' } = {} }: { review?: Partial<Review> }) {
  return (
    <span className="status" data-status={status}>
      {STATUSES[status]}
    </span>
  );
}
