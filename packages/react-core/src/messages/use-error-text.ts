import { useCallback } from 'react';
import { reasonOf } from './reason';
import { useCoreMessages } from './use-messages';

/** Gives a function that puts a failed call's error into words for the user. */
export function useErrorText(): (error: { message: string; code?: string }) => string {
  const { noToken, refusals } = useCoreMessages();
  return useCallback(
    // Why the host's `getToken` failed is for its developer, who hears of it by `onError`.
    (error) =>
      error.code === 'token_unavailable'
        ? noToken
        : (refusals[error.code ?? ''] ?? reasonOf(error)),
    [noToken, refusals],
  );
}
