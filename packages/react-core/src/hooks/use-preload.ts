import { useEffect } from 'react';

/** Fetches a lazy chunk once the browser is idle. If that fails, its first use tries again. */
export function usePreload(load: () => Promise<unknown>): void {
  useEffect(() => {
    const start = () => void load().catch(() => {});
    const timer = setTimeout(() => (window.requestIdleCallback ?? setTimeout)(start), 1000);
    return () => clearTimeout(timer);
  }, [load]);
}
