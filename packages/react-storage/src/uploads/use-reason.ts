import type { CdnError, ErrorCode } from '@stowage/api-client';
import { useCoreMessages } from '@stowage/react-core';
import { useCallback } from 'react';
import { useStorageMessages } from '../messages';

/** Why an upload failed, in words for the user where the client's own are for a developer. */
export function useReason(): (error: CdnError) => string {
  const { noToken } = useCoreMessages();
  const { fileChanged } = useStorageMessages();
  return useCallback(
    ({ code, message }) => {
      const own: Partial<Record<ErrorCode, string>> = {
        token_unavailable: noToken,
        file_changed: fileChanged,
      };
      return own[code] ?? message;
    },
    [noToken, fileChanged],
  );
}
