import { useBlocker } from 'react-router';
import { LeaveDialog } from './leave-dialog';
import { hasEdits } from './unsaved-work';

/** Asks before a link or the Back button leaves a page that has unsaved edits. Uploads carry on. */
export function EditsGuard() {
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
