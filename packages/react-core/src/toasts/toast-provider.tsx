import { createContext, lazy, type ReactNode, Suspense, useCallback, useState } from 'react';
import { useLatest } from '../provider/use-latest';
import { usePreload } from '../provider/use-preload';
import { ErrorBoundary } from '../ui/error-boundary';
import type { Toast } from './toast';

const loadToaster = () => import('./toaster');
const loadNothing = async () => {};
const Toaster = lazy(loadToaster);

export const ToastContext = createContext<(toast: Toast) => void>(() => {});

interface ToastProviderProps {
  onToast?: (toast: Toast) => void;
  hotkey?: string[];
  children: ReactNode;
}

/** Sends each toast to the host's callback or to our own toaster, never to both. */
export function ToastProvider({ onToast, hotkey, children }: ToastProviderProps) {
  const host = useLatest(onToast);
  // Null until the first toast. Toasts then wait here for as long as the toaster takes to load.
  const [unshown, setUnshown] = useState<readonly Toast[] | null>(null);
  usePreload(onToast ? loadNothing : loadToaster);

  const send = useCallback(
    (toast: Toast) => {
      if (host.current) host.current(toast);
      else setUnshown((toasts) => [...(toasts ?? []), toast]);
    },
    [host],
  );
  const onShown = useCallback((shown: readonly Toast[]) => {
    setUnshown((toasts) => toasts?.filter((toast) => !shown.includes(toast)) ?? null);
  }, []);

  return (
    <ToastContext.Provider value={send}>
      {children}
      {unshown && (
        <ErrorBoundary fallback={() => null}>
          <Suspense>
            <Toaster toasts={unshown} onShown={onShown} hotkey={hotkey} />
          </Suspense>
        </ErrorBoundary>
      )}
    </ToastContext.Provider>
  );
}
