import { createContext, type ReactNode, useCallback, useState } from 'react';
import { useConnection } from '../connection/connection-context';
import { useLatest } from '../hooks/use-latest';
import { usePreload } from '../hooks/use-preload';
import { lazyPart } from '../ui/lazy-part';
import { PlainToasts } from './plain-toasts';
import type { Toast } from './toast';

const loadToaster = () => import('./toaster');
const loadNothing = async () => {};
const Toaster = lazyPart(loadToaster, {
  failed: (retry, { toasts, onShown }) => <PlainToasts {...{ toasts, onShown }} onRetry={retry} />,
});

export const ToastContext = createContext<(toast: Toast) => void>(() => {});

interface ToastProviderProps {
  onToast?: (toast: Toast) => void;
  hotkey?: string[];
  children: ReactNode;
}

/** Sends each toast to the host's callback or to our own toaster, never to both. */
export function ToastProvider({ onToast, hotkey, children }: ToastProviderProps) {
  const { client, scope } = useConnection();
  // Toasts name files, so they go when a token's customer changes. Under a cookie they stay.
  const audience = client.options.getToken ? scope : '';
  const latest = useLatest({ onToast, audience });
  // Null until the first toast. Toasts then wait here for as long as the toaster takes to load.
  const [unshown, setUnshown] = useState<readonly Toast[] | null>(null);
  const [shownTo, setShownTo] = useState(audience);
  if (shownTo !== audience) {
    setShownTo(audience);
    setUnshown(null);
  }
  usePreload(onToast ? loadNothing : loadToaster);

  const send = useCallback(
    (toast: Toast) => {
      if (latest.current.audience !== audience) return;
      if (latest.current.onToast) latest.current.onToast(toast);
      else setUnshown((toasts) => [...(toasts ?? []), toast]);
    },
    [latest, audience],
  );
  const onShown = useCallback((shown: readonly Toast[]) => {
    setUnshown((toasts) => toasts?.filter((toast) => !shown.includes(toast)) ?? null);
  }, []);

  return (
    <ToastContext.Provider value={send}>
      {children}
      {unshown && <Toaster toasts={unshown} onShown={onShown} hotkey={hotkey} />}
    </ToastContext.Provider>
  );
}
