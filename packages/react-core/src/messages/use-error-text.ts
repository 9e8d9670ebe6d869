import type { CdnError } from '@stowage/api-client';
import { useCallback } from 'react';
import { useCoreMessages } from './use-messages';

type Worded = Pick<CdnError, 'message' | 'details'> & { code?: string };

/** Gives a function that puts a failed call's error into words for the user. */
export function useErrorText(): (error: Worded) => string {
  const { noToken, refusals } = useCoreMessages();
  return useCallback(
    ({ code = '', message, details }) => {
      // Why the host's `getToken` failed is for its developer, who hears of it by `onError`.
      if (code === 'token_unavailable') return noToken;
      const wording = refusals[details?.reason ?? ''] ?? refusals[code];
      if (wording) return wording(details?.value);
      return code === 'invalid_input' ? withoutFieldName(message) : message;
    },
    [noToken, refusals],
  );
}

/** Gives a function that says why one of a form's fields was refused, if that one was. */
export function useFieldError(error: CdnError | undefined): (field: string) => string | undefined {
  const errorText = useErrorText();
  return (field) => (error?.field === field ? errorText(error) : undefined);
}

/** The server starts with its own name for an input, as in `keys.0.path: …`, which means nothing beside a label. */
function withoutFieldName(message: string): string {
  return /^[\w.]+: (.*?)(?:; [\w.]+: |$)/s.exec(message)?.[1] ?? message;
}
