import type { UploadProgress } from '@stowage/api-client';
import { Spinner } from '@stowage/react-core';
import { ProgressBar } from '@stowage/react-core/controls';
import { useLazyMessages } from '../messages/lazy-messages';

/** The overall progress or, before the first file is queued, word that files are being read. */
export function RoundProgress({ isRunning, finished, total, fraction, isWaiting }: UploadProgress) {
  const messages = useLazyMessages();
  const label = isRunning ? messages.uploading(finished, total) : messages.preparingUploads;
  return (
    <div className="stw-round">
      {(!isRunning || isWaiting) && <Spinner />}
      <span className="stw-figure stw-truncate">
        {isWaiting ? messages.waitingForServer : label}
      </span>
      {isRunning && <ProgressBar label={label} value={fraction} />}
    </div>
  );
}
