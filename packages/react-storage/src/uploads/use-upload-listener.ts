import type { FileEntry } from '@stowage/api-client';
import { useCdn, useLatest } from '@stowage/react-core';
import { useEffect } from 'react';

/** Calls back with the entry of each upload that succeeds while the component is mounted. */
export function useUploadListener(onUpload: ((file: FileEntry) => void) | undefined): void {
  const { uploads } = useCdn();
  const latest = useLatest(onUpload);
  useEffect(() => uploads.onUploaded((file) => latest.current?.(file)), [uploads, latest]);
}
