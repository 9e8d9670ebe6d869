import { lazyPart } from '@stowage/react-core';
import type { Actions } from '../../actions/use-actions';
import { useBrowser, useStore } from '../../context/store-context';
import { useCan } from '../../context/use-can';
import { useInbox } from '../../context/use-inbox';
import { requireDistinctKeys } from '../../tables/keys';
import { isReadOnly, ReadOnlyNote } from '../../ui/lazy-restrictions';
import { useLayoutEffect } from '../../ui/use-layout-effect';
import { type LendingProps, useLendHandlers } from '../../ui/use-lend-handlers';
import { KeepPlace } from './keep-place';
import { useCursor } from './use-cursor';
import { useGridKeys } from './use-grid-keys';
import { useMenu } from './use-menu';
import { useRowPointer } from './use-row-pointer';
import type { Rows } from './use-rows';

const ReviewNote = /* @__PURE__ */ lazyPart(() => import('./review-note'), { failed: () => null });

export interface ListInteractionProps extends LendingProps {
  rows: Rows;
  actions: Actions;
  rowId(index: number): string;
}

/** All that `List` does after its first paint: keys, pointer, menu, and the notes at its foot. */
export function ListInteraction({ rows, actions, rowId, ...lending }: ListInteractionProps) {
  requireDistinctKeys(actions.table);
  const cursor = useCursor(rows);
  const menu = useMenu(actions);
  const parts = { rows, cursor, menu, actions };
  useInbox(useLendHandlers({ ...useGridKeys(parts), ...useRowPointer(parts) }, lending));

  const can = useCan();
  const isReadOnlyHere = useBrowser(({ canInside, inTrash }) => !inTrash && isReadOnly(canInside));
  const isReviewer = can('files:review') && actions.table.some(({ id }) => id === 'approve');
  return (
    <>
      <KeepPlace rows={rows} />
      <CursorMark rows={rows} rowId={rowId} />
      {isReadOnlyHere && can('files:write') && <ReadOnlyNote />}
      {isReviewer && <ReviewNote first={rows.at(0)} />}
      {menu.element}
    </>
  );
}

/** Marks the row that the keyboard is on, in the DOM, so that moving on redraws no row and no list. */
function CursorMark({ rows, rowId }: Pick<ListInteractionProps, 'rows' | 'rowId'>) {
  const { grid } = useStore();
  const index = useBrowser(({ cursor }) => cursor.index);
  const id = rowId(Math.min(index, rows.total - 1));
  useLayoutEffect(() => {
    const element = grid.current;
    const row = element?.querySelector(`[id="${id}"]`);
    if (!row) return;
    row.setAttribute('data-active', '');
    element?.setAttribute('aria-activedescendant', id);
    return () => {
      row.removeAttribute('data-active');
      element?.removeAttribute('aria-activedescendant');
    };
  });
  return null;
}
