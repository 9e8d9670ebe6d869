import { isFinished } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';

/** What leaving would put an end to. */
export type Loss = 'uploads' | 'edits';

/** The loss to warn of, if there is one. Edits can't be told apart while an upload runs. */
export function lossOnLeaving({ uploads }: Cdn): Loss | undefined {
  if (!uploads.getItems().every(isFinished)) return 'uploads';
  return hasUnsavedWork() ? 'edits' : undefined;
}

/**
 * Whether an upload, the editor or the settings would lose something. Each of them objects to the
 * tab closing for as long as it would, so this asks them as the browser does.
 */
export function hasUnsavedWork(): boolean {
  return !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
}
