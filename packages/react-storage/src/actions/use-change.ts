import type { Failure, Result, Selection } from '@stowage/api-client';
import { SLOW_AFTER, type Toast, useCdn, useLatest, useToast } from '@stowage/react-core';
import type { FileActionEvent } from '../browser/props';
import { useBrowser } from '../browser/use-browser';
import { refreshFiles } from '../listing/queries';
import { forgetUndo, rememberUndo, type Undoable } from '../listing/undoable';
import { useStorageMessages } from '../messages';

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
  /** The rest of the toast for a success. */
  detail?(data: Data): Pick<Toast, 'description' | 'action'>;
  remedy?(failure: Failure): Toast['action'];
  /** For a change that can be taken back. */
  undoable?(data: Data): Pick<Undoable, 'undone'> & { undoId: number | null };
}

/** Follows a call that changes the tree: toasts, fresh listings, and word to the host. */
export function useChange() {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();
  const browser = useLatest(useBrowser());

  /** For a caller that must see a call's result before it is followed. */
  const wait = <Data>(call: Promise<Result<Data>>, loading?: string) =>
    toast.wait(call, { loading, slowAfter: SLOW_AFTER });

  /** Takes a change back. Without `publish`, it asks before anything private turns public. */
  async function undo(undoable: Undoable, publish = false): Promise<void> {
    const { undoId, selection, undone } = undoable;
    forgetUndo(cdn);
    const call = cdn.client.files.undo(undoId, { publish });
    const { result, id: toastId } = await wait(call, messages.undoing);

    if (!result.ok && result.error.code === 'would_publish') {
      toast.show({ id: toastId, type: 'info', title: result.error.message });
      browser.current.setOverlay({
        kind: 'publish',
        warning: messages.undoAndPublishWarning,
        submitLabel: messages.undoAndPublish,
        onSubmit: () => undo(undoable, true),
      });
      return;
    }
    await follow(result, {
      action: 'undo',
      selection,
      toastId,
      success: messages.undone,
      detail: () => ({ description: undone }),
      failure: messages.undoFailed,
    });
  }

  async function follow<Data>(
    call: Result<Data> | Promise<Result<Data>>,
    change: Change<Data>,
  ): Promise<boolean> {
    const { action, success } = change;
    const selectionOf = (data: Data) =>
      typeof change.selection === 'function' ? change.selection(data) : change.selection;
    const selectedBefore = JSON.stringify(browser.current.selection.target?.selection);
    let undoable: Undoable | undefined;
    forgetUndo(cdn);

    const result = await toast.track(call, {
      id: change.toastId,
      loading: change.loading,
      slowAfter: SLOW_AFTER,
      success(data) {
        const { undoId = null, undone = '' } = change.undoable?.(data) ?? {};
        const offered =
          undoId === null ? undefined : { undoId, undone, selection: selectionOf(data) };
        undoable = offered;
        return {
          type: 'success',
          title: typeof success === 'string' ? success : success(data),
          action: offered && { label: messages.undo, onClick: () => undo(offered) },
          ...change.detail?.(data),
        };
      },
      error: (failure) => titleOf(failure, change),
      remedy: change.remedy,
    });
    // After a failure too, since a stale list is a usual cause.
    void refreshFiles(cdn);
    if (!result.ok) return false;
    if (undoable) rememberUndo(cdn, undoable);

    const { selection: selected, onAction } = browser.current;
    // What the user has selected meanwhile stays selected.
    if (JSON.stringify(selected.target?.selection) === selectedBefore) selected.clear();
    onAction?.({ action, selection: selectionOf(result.data) });
    return true;
  }

  return { follow, undo, wait };
}

function titleOf({ status }: Failure, { failure, failures = {} }: Wording<never>): string {
  if (status >= 500) return failures.server ?? failure;
  return (status === 404 || status === 409 ? failures[status] : undefined) ?? failure;
}
