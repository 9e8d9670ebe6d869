import { WorkspaceSettings } from '@stowage/react-workspace';
import { useState } from 'react';
import { EditsGuard } from '../leaving/edits-guard';
import { useForgetWorkspace } from '../workspace/use-forget-workspace';

export function SettingsPage() {
  const [isDirty, setDirty] = useState(false);
  const forget = useForgetWorkspace();
  return (
    <>
      <WorkspaceSettings className="page-column" onDirtyChange={setDirty} onDelete={forget} />
      {isDirty && <EditsGuard />}
    </>
  );
}
