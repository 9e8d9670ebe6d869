import { type Appearance, CdnProvider, Themed } from '@stowage/react-core';
import { Outlet } from 'react-router';
import { SessionContext, useSessionState } from './session/session';

const APPEARANCE: Appearance = {
  theme: 'system',
  variables: { fontFamily: '"Inter Variable", system-ui, sans-serif' },
};

/** One provider above every route, so that uploads and toasts outlive a change of page. */
export function App() {
  const session = useSessionState();
  return (
    <SessionContext.Provider value={session}>
      <CdnProvider
        identity={session.user?.id}
        workspaceId={session.workspaceId ?? undefined}
        appearance={APPEARANCE}
        toastHotkey={['altKey', 'KeyT']}
      >
        <Themed className="app">{session.user !== undefined && <Outlet />}</Themed>
      </CdnProvider>
    </SessionContext.Provider>
  );
}
