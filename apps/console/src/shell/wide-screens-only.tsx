import { Monitor } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router';
import { Notice } from '../layout/notice';
import { messages } from '../messages';
import { usePendingInvitation } from '../session/use-invitation';

const MIN_WIDTH = 640;

/** Zooming a desktop narrows the page, and leaves it as many of the screen's pixels as it had. */
function isScreenNarrow(): boolean {
  const scale = matchMedia('(pointer: coarse)').matches ? 1 : Math.max(1, devicePixelRatio);
  return innerWidth * scale < MIN_WIDTH;
}

function watchWidth(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** The page is hidden and not unmounted, so that narrowing a window loses nothing typed. */
export function WideScreensOnly({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const { token } = usePendingInvitation();
  // Mail is often read on a phone.
  const isForInvitation = token !== '' || pathname.startsWith('/app/invitation/');
  const isNarrow = useSyncExternalStore(watchWidth, isScreenNarrow) && !isForInvitation;
  return (
    <>
      <div hidden={isNarrow}>{children}</div>
      {isNarrow && (
        <main className="splash too-narrow">
          <Notice icon={<Monitor />} title={messages.mobileTitle}>
            <p className="stw-muted">{messages.mobileHint}</p>
          </Notice>
        </main>
      )}
    </>
  );
}
