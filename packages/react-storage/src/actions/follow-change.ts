import type { Failure, Result, Selection } from '@stowage/api-client';
import { SLOW_AFTER, type Toast } from '@stowage/react-core';
import type { FileActionEvent, RunContext } from '../tables/file-action';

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
  /** What it was done to, if not the action's own rows. */
  selection?(data: Data): Selection;
  /** A loading toast that the caller has shown itself. */
  toastId?: string;
  /** The rest of the toast for a success. */
  detail?(data: Data): Pick<Toast, 'description' | 'action'>;
  remedy?(failure: Failure): Toast['action'];
  /** For a change that can be taken back: the function that does so. */
  undoOf?(data: Data): (() => unknown) | undefined;
}

/** Follows a call that changes the tree: toasts, fresh listings, and word to the host. */
export async function followChange<Data>(
  context: RunContext,
  call: Result<Data> | Promise<Result<Data>>,
  change: Change<Data>,
): Promise<boolean> {
  const { action, success, loading, toastId } = change;
  const { result, id } = await awaitChange(context, call, loading, toastId);
  // After a failure too, since a stale list is a usual cause.
  context.refresh();
  if (!result.ok) {
    context.toast.fail(titleOf(result, change), result, id, change.remedy?.(result));
    return false;
  }

  const { data } = result;
  const title = typeof success === 'string' ? success : success(data);
  const words = { id, title, ...change.detail?.(data) };
  const undo = change.undoOf?.(data);
  if (undo) context.offerUndo({ ...words, undo });
  else context.toast.show({ ...words, type: 'success' });
  context.report({ action, selection: change.selection?.(data) ?? context.selection });
  return true;
}

/** Waits for a change, and says so if it is slow. The toast that it may leave is the caller's to replace. */
export function awaitChange<Data>(
  { browser, toast }: RunContext,
  call: Result<Data> | Promise<Result<Data>>,
  loading?: string,
  id?: string,
) {
  browser.forgetUndo();
  return toast.wait(call, { id, loading, slowAfter: SLOW_AFTER });
}

function titleOf({ status }: Failure, { failure, failures = {} }: Wording<never>): string {
  if (status >= 500) return failures.server ?? failure;
  return (status === 404 || status === 409 ? failures[status] : undefined) ?? failure;
}
