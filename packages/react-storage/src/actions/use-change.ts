import type { CallOptions, Failure, Result, Selection } from '@stowage/api-client';
import { useCdn, useLatest, useToast } from '@stowage/react-core';
import type { FileActionEvent } from '../browser/props';
import { useBrowser } from '../browser/use-browser';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';

/** For a change to one row. Many rows take as long as they take. */
export const ONE_ROW: CallOptions = { timeout: 5000 };

/** The toasts of one change. */
export interface Wording<Data> {
  loading?: string;
  success: string | ((data: Data) => string);
  failure: string;
  /** Titles for particular statuses. The server's message goes under any title. */
  failures?: { 404?: string; 409?: string; server?: string };
}

interface Change<Data> extends Wording<Data> {
  action: FileActionEvent['action'];
  selection: Selection | ((data: Data) => Selection);
  /** A loading toast that the caller has shown itself. */
  toastId?: string;
  undoId?(data: Data): number | null;
}

/** Follows a call that changes the tree: toasts, fresh listings, and word to the host. */
export function useChange() {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();
  const browser = useLatest(useBrowser());

  function offerUndo(undoId: number, selection: Selection) {
    const { undoLast } = browser.current;
    function onClick() {
      if (undoLast.current === onClick) undoLast.current = undefined;
      void follow(cdn.client.files.undo(undoId), {
        action: 'undo',
        selection,
        loading: messages.undoing,
        success: messages.undone,
        failure: messages.undoFailed,
      });
    }
    undoLast.current = onClick;
    return { label: messages.undo, onClick };
  }

  async function follow<Data>(
    call: Result<Data> | Promise<Result<Data>>,
    change: Change<Data>,
  ): Promise<boolean> {
    const { action, loading, success } = change;
    const selectedBefore = JSON.stringify(browser.current.selection.target?.selection);
    const id = loading ? toast.show({ type: 'loading', title: loading }) : change.toastId;
    const result = await call;
    // After a failure too: the list may be stale, or the change may have outlived its time-out.
    void refreshFiles(cdn);
    if (!result.ok) {
      toast.fail(titleOf(result, change), result, id);
      return false;
    }

    const { data } = result;
    const selection =
      typeof change.selection === 'function' ? change.selection(data) : change.selection;
    const undoId = change.undoId?.(data) ?? null;
    toast.show({
      id,
      type: 'success',
      title: typeof success === 'string' ? success : success(data),
      action: undoId === null ? undefined : offerUndo(undoId, selection),
    });

    const { selection: selected, onAction } = browser.current;
    // What the user has selected meanwhile stays selected.
    if (JSON.stringify(selected.target?.selection) === selectedBefore) selected.clear();
    onAction?.({ action, selection });
    return true;
  }

  return follow;
}

function titleOf({ status }: Failure, { failure, failures = {} }: Wording<never>): string {
  if (status >= 500) return failures.server ?? failure;
  return (status === 404 || status === 409 ? failures[status] : undefined) ?? failure;
}
