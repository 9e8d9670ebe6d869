import type { CdnError } from '@stowage/api-client';
import { useErrorText } from '@stowage/react-core';
import { useCallback } from 'react';
import { useStorageMessages } from '../messages/storage-messages';

/** Why an upload failed, in words for the user where the client's own are for a developer. */
export function useReason(): (error: CdnError) => string {
  const errorText = useErrorText();
  const { fileChanged } = useStorageMessages();
  return useCallback(
    (error) => (error.code === 'file_changed' ? fileChanged : errorText(error)),
    [errorText, fileChanged],
  );
}
