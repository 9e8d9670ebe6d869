import { CdnProvider, Spinner, Themed } from '@stowage/react-core';
import { useMemo } from 'react';
import { Outlet } from 'react-router';
import { language, locale } from './language';
import { messages } from './messages';
import { SessionContext } from './session/session';
import { useSessionState } from './session/use-session-state';
import { WideScreensOnly } from './shell/wide-screens-only';
import { ThemeContext, useThemeState } from './theme/theme';

const VARIABLES = { fontFamily: '"Inter Variable", system-ui, sans-serif' };
/** For a server that has only the basic calls, and so does not name its delivery origin. */
const CDN_URL = document.querySelector<HTMLMetaElement>('meta[name="stowage-cdn-url"]')?.content;
const TOAST_HOTKEY = ['altKey', 'KeyT'];

/** One provider above every route, so that uploads and toasts outlive a change of page. */
export function App() {
  const session = useSessionState();
  const themeChoice = useThemeState();
  const { theme } = themeChoice;
  const appearance = useMemo(() => ({ theme, variables: VARIABLES }), [theme]);

  return (
    <SessionContext value={session}>
      <ThemeContext value={themeChoice}>
        <CdnProvider
          cdnUrl={CDN_URL}
          identity={session.user?.id}
          workspaceId={session.workspaceId ?? undefined}
          appearance={appearance}
          language={language}
          locale={locale}
          toastHotkey={TOAST_HOTKEY}
          onError={session.noteFailure}
        >
          <Themed className="app">
            <WideScreensOnly>
              {session.user === undefined ? (
                <div className="splash stw-muted">
                  <Spinner label={messages.connecting} />
                </div>
              ) : (
                <Outlet />
              )}
            </WideScreensOnly>
          </Themed>
        </CdnProvider>
      </ThemeContext>
    </SessionContext>
  );
}
