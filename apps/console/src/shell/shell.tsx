import { Outlet } from 'react-router';
import { Verification } from '../auth/verification';
import { PickerPage } from '../pages/picker-page';
import { useSession, useUser } from '../session/session';
import { Header } from './header';
import { Sidebar } from './sidebar';

/** The frame for someone signed in, who gets as far as their account and their choice allow. */
export function Shell() {
  return (
    <div className="shell">
      <Header />
      <Body />
    </div>
  );
}

function Body() {
  const { verified } = useUser();
  const { workspaceId } = useSession();
  if (!verified) return <Verification />;
  if (!workspaceId) return <PickerPage />;
  return (
    <div className="workspace">
      <Sidebar workspaceId={workspaceId} />
      <main className="page">
        <Outlet />
      </main>
    </div>
  );
}
