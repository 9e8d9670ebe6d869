import { useCdn } from '@stowage/react-core';
import { type ReactNode, useState } from 'react';
import { LeaveDialog } from './leave-dialog';
import { type Loss, lossOnLeaving } from './unsaved-work';

/**
 * Leaving a workspace cancels its uploads and drops its unsaved edits, so this asks first while
 * there are any. It gives the guarded action, and the question to render.
 */
export function useLeaveGuard(leave: () => unknown): [() => void, ReactNode] {
  const cdn = useCdn();
  const [loss, setLoss] = useState<Loss>();

  function tryToLeave() {
    const atStake = lossOnLeaving(cdn);
    if (atStake) setLoss(atStake);
    else leave();
  }

  const question = loss && (
    <LeaveDialog loss={loss} onLeave={leave} onClose={() => setLoss(undefined)} />
  );
  return [tryToLeave, question];
}
