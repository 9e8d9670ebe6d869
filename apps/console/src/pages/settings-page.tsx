import { WorkspaceSettings } from '@stowage/react-workspace';
import { useState } from 'react';
import { useBlocker } from 'react-router';
import { LeaveDialog } from '../leaving/leave-dialog';
import { useForgetWorkspace } from '../workspace/use-forget-workspace';

/** A link or the Back button asks first while there are unsaved changes. */
export function SettingsPage() {
  const [isDirty, setDirty] = useState(false);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      isDirty && nextLocation.pathname !== currentLocation.pathname,
  );

  return (
    <>
      <WorkspaceSettings
        className="page-column"
        onDirtyChange={setDirty}
        onDelete={useForgetWorkspace()}
      />
      {blocker.state === 'blocked' && (
        <LeaveDialog
          loss="edits"
          onLeave={() => {
            blocker.proceed();
            // Closing the dialog would call the navigation off.
            return false;
          }}
          onClose={blocker.reset}
        />
      )}
    </>
  );
}
