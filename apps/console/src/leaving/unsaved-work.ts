import { isFinished } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';

/** What leaving would put an end to. */
export type Loss = 'uploads' | 'edits' | 'both';

/** The loss to warn of, if there is one. */
export function lossOnLeaving({ uploads }: Cdn): Loss | undefined {
  if (uploads.getItems().every(isFinished)) return hasEdits() ? 'edits' : undefined;
  return hasEdits() ? 'both' : 'uploads';
}

/** Whether the editor or the settings hold changes that are not saved. */
export function hasEdits(): boolean {
  return document.querySelector('[data-dirty]') !== null;
}

/** Whether signing out would lose something: an edit, an upload, or a form that is being filled. */
export function hasUnsavedWork(): boolean {
  // Edits and uploads each cancel `beforeunload`, so dispatching one finds them all.
  const mayClose = window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  return !mayClose || document.querySelector('[role=dialog] input') !== null;
}
