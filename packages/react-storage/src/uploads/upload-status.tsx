import { isFinished } from '@stowage/api-client';
import { Button, ProgressBar, useCdn, useLatest } from '@stowage/react-core';
import { useEffect } from 'react';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';
import { useUploadItems } from './use-uploads';

/** While many files arrive, the list is fetched again this often at most. */
const REFRESH_INTERVAL = 1000;

/** A bar under the list while uploads run. It also keeps the list abreast of them. */
export function UploadStatus({ onShowQueue }: { onShowQueue(): void }) {
  const messages = useStorageMessages();
  const items = useUploadItems();
  const finished = items.filter(isFinished).length;
  const isRunning = finished < items.length;
  useRefreshWhile(isRunning, finished);
  if (!isRunning) return null;

  let [loaded, size] = [0, 0];
  for (const item of items) {
    loaded += isFinished(item) ? item.size : item.loaded;
    size += item.size;
  }
  const label = messages.uploading(finished, items.length);
  return (
    <div className="stw-upload-status">
      <span className="stw-figure">{label}</span>
      <ProgressBar label={label} value={loaded / size} />
      <Button size="small" onClick={onShowQueue}>
        {messages.showQueue}
      </Button>
    </div>
  );
}

function useRefreshWhile(isRunning: boolean, finished: number): void {
  const cdn = useCdn();
  const latest = useLatest(finished);
  useEffect(() => {
    if (!isRunning) return;
    let listed = latest.current;
    const timer = setInterval(() => {
      if (latest.current !== listed) void refreshFiles(cdn);
      listed = latest.current;
    }, REFRESH_INTERVAL);
    return () => clearInterval(timer);
  }, [isRunning, cdn, latest]);
}
