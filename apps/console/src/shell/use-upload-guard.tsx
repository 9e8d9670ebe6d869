import { isFinished } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { type ReactNode, useState } from 'react';
import { messages } from '../messages';

/**
 * Leaving a workspace cancels its uploads, so this asks first while any is under way. It gives the
 * guarded action, and the question to render.
 */
export function useUploadGuard(leave: () => unknown): [() => void, ReactNode] {
  const { uploads } = useCdn();
  const [isAsking, setAsking] = useState(false);

  function tryToLeave() {
    if (uploads.getItems().every(isFinished)) leave();
    else setAsking(true);
  }

  const question = isAsking && (
    <FormDialog
      danger
      title={messages.uploadsRunning}
      description={messages.uploadsRunningHint}
      submitLabel={messages.stopUploads}
      onSubmit={leave}
      onClose={() => setAsking(false)}
    />
  );
  return [tryToLeave, question];
}
