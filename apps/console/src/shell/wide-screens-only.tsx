import { Monitor } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { messages } from '../messages';
import { Notice } from './notice';

const narrow = matchMedia('(width < 640px)');

function watchWidth(listener: () => void) {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

/** The page is hidden and not unmounted, so that narrowing a window loses nothing typed. */
export function WideScreensOnly({ children }: { children: ReactNode }) {
  const isNarrow = useSyncExternalStore(watchWidth, () => narrow.matches);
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
