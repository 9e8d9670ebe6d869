import type { UploadItem } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { useSyncExternalStore } from 'react';

/** The provider's uploads, in the order that they were queued. */
export function useUploadItems(): readonly UploadItem[] {
  const { subscribe, getItems } = useCdn().uploads;
  return useSyncExternalStore(subscribe, getItems, getItems);
}
