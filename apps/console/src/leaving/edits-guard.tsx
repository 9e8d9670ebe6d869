import { useBlocker } from 'react-router';
import { LeaveDialog } from './leave-dialog';

/** Asks before a link or the Back button leaves a page that has unsaved edits. */
export function EditsGuard({ hasEdits }: { hasEdits(): boolean }) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      nextLocation.pathname !== currentLocation.pathname && hasEdits(),
  );
  if (blocker.state !== 'blocked') return null;

  return (
    <LeaveDialog
      loss="edits"
      onLeave={() => {
        blocker.proceed();
        // Closing the dialog would call the navigation off.
        return false;
      }}
      onClose={blocker.reset}
    />
  );
}
