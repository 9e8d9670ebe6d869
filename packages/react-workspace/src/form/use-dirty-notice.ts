import { useLatest } from '@stowage/react-core';
import { useEffect } from 'react';

/** While there are unsaved changes, the host knows it, and the browser asks before it leaves. */
export function useDirtyNotice(isDirty: boolean, onDirtyChange?: (isDirty: boolean) => void): void {
  const tell = useLatest(onDirtyChange);
  useEffect(() => {
    if (!isDirty) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    tell.current?.(true);
    return () => {
      window.removeEventListener('beforeunload', warn);
      tell.current?.(false);
    };
  }, [isDirty, tell]);
}
