import { useCdn, useLatest } from '@stowage/react-core';
import { useEffect } from 'react';
import { refreshFiles } from '../queries/listings';
import { useUploadState } from './use-upload-queue';

/** While many files arrive, the list is fetched again this often at most. */
const REFRESH_INTERVAL = 1000;

/** Keeps the listings abreast of a round of uploads. */
export function useRefreshWhileUploading(): void {
  const { isRunning, finished } = useUploadState().progress;
  const cdn = useCdn();
  const latest = useLatest(finished);
  useEffect(() => {
    if (!isRunning) return;
    let listed = latest.current;
    let isRefreshing = false;
    const timer = setInterval(async () => {
      // A refresh cancels the one before, so on a busy line none would ever arrive.
      if (isRefreshing || latest.current === listed) return;
      [listed, isRefreshing] = [latest.current, true];
      await refreshFiles(cdn);
      isRefreshing = false;
    }, REFRESH_INTERVAL);
    return () => clearInterval(timer);
  }, [isRunning, cdn, latest]);
}
