import { isFinished } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { type ReactNode, useState } from 'react';
import { LeaveDialog, type Loss } from './leave-dialog';
import { hasUnsavedWork } from './unsaved-work';

/**
 * Leaving a workspace cancels its uploads and drops its unsaved edits, so this asks first while
 * there are any. It gives the guarded action, and the question to render.
 */
export function useLeaveGuard(leave: () => unknown): [() => void, ReactNode] {
  const { uploads } = useCdn();
  const [loss, setLoss] = useState<Loss>();

  function tryToLeave() {
    if (!uploads.getItems().every(isFinished)) setLoss('uploads');
    else if (hasUnsavedWork()) setLoss('edits');
    else leave();
  }

  const question = loss && (
    <LeaveDialog loss={loss} onLeave={leave} onClose={() => setLoss(undefined)} />
  );
  return [tryToLeave, question];
}
