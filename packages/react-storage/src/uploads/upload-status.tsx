import { Button, IconButton, useCdn, useLatest } from '@stowage/react-core';
import { X } from 'lucide-react';
import { useEffect } from 'react';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';
import { RoundProgress } from './round-progress';
import { UploadNotices } from './upload-notices';
import { useUploads } from './use-uploads';

/** While many files arrive, the list is fetched again this often at most. */
const REFRESH_INTERVAL = 1000;

interface UploadStatusProps {
  onShowQueue(): void;
}

/** What there is to say of uploads, under the list. */
export function UploadStatus(props: UploadStatusProps) {
  return (
    <>
      <UploadNotices />
      <StatusBar {...props} />
    </>
  );
}

/** Shown while uploads run, or have failed. It also keeps the list abreast of them. */
function StatusBar({ onShowQueue }: UploadStatusProps) {
  const messages = useStorageMessages();
  const { items, progress, isPreparing, clear } = useUploads();
  useRefreshWhile(progress.isRunning, progress.finished);

  const isBusy = progress.isRunning || isPreparing;
  const failures = isBusy ? 0 : items.filter(({ status }) => status === 'error').length;
  if (!isBusy && failures === 0) return null;

  return (
    <div className="stw-upload-status" data-keep-clear>
      {isBusy ? (
        <RoundProgress {...progress} />
      ) : (
        <span className="stw-round stw-queue-error">{messages.uploadsFailed(failures)}</span>
      )}
      <Button size="small" onClick={onShowQueue}>
        {messages.showQueue}
      </Button>
      {!isBusy && (
        <IconButton size="small" label={messages.dismissUploads} icon={<X />} onClick={clear} />
      )}
    </div>
  );
}

function useRefreshWhile(isRunning: boolean, finished: number): void {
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
