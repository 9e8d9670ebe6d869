import { useState } from 'react';
import { matchPath, Outlet, useLocation } from 'react-router';
import { PageTitle } from '../layout/page-title';
import { useSession } from '../session/session';
import { Shell } from '../shell/shell';
import { PickerPage } from './picker-page';
import { SECTIONS } from './sections';
import { Sidebar } from './sidebar';
import { useWorkspace } from './use-workspace';

/** The routed page beside the sidebar or, until a workspace is chosen, the picker. */
export function WorkspaceLayout() {
  const { workspaceId } = useSession();
  // The first choice keeps the address, which a link may have set. Later it belongs to the
  // workspace that was left.
  const [isFirstChoice, setFirstChoice] = useState(true);
  if (workspaceId && isFirstChoice) setFirstChoice(false);
  return (
    <Shell>
      {workspaceId ? (
        <OpenWorkspace id={workspaceId} />
      ) : (
        <PickerPage keepsAddress={isFirstChoice} />
      )}
    </Shell>
  );
}

function OpenWorkspace({ id }: { id: string }) {
  const workspace = useWorkspace(id);
  const { pathname } = useLocation();
  const page = SECTIONS.flatMap(({ pages }) => pages).find(({ path }) => matchPath(path, pathname));
  return (
    <div className="workspace">
      <PageTitle parts={[page?.label, workspace?.name]} />
      <Sidebar workspace={workspace} />
      {/* The key starts each page at its top. */}
      <main key={pathname} className="page">
        <Outlet />
      </main>
    </div>
  );
}
