import { Button, IconButton } from '@stowage/react-core';
import { X } from 'lucide-react';
import { useLazyMessages } from '../messages/lazy-messages';
import { RoundProgress } from './round-progress';
import { UploadNotices } from './upload-notices';
import { useUploadActions, useUploadState } from './use-upload-queue';

interface UploadReportProps {
  onShowQueue(): void;
}

/** What there is to say of uploads, under the list. */
export function UploadReport(props: UploadReportProps) {
  return (
    <>
      <UploadNotices />
      <StatusBar {...props} />
    </>
  );
}

/** Shown while uploads run, or have failed. */
function StatusBar({ onShowQueue }: UploadReportProps) {
  const messages = useLazyMessages();
  const { items, progress, isPreparing } = useUploadState();
  const { clear } = useUploadActions();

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
