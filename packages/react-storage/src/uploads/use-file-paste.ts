import { useLatest } from '@stowage/react-core';
import { useEffect } from 'react';
import type { Source } from './arrivals';
import { sourcesIn } from './use-file-drop';

/** Takes the files that are pasted while the focus is within an element. */
export function useFilePaste(
  within: () => Element | null | undefined,
  onPaste: (sources: Source[]) => void,
): void {
  const latest = useLatest({ within, onPaste });
  useEffect(() => {
    function listener(event: ClipboardEvent) {
      if (!event.clipboardData || !latest.current.within()?.matches(':focus-within')) return;
      const sources = sourcesIn(event.clipboardData);
      if (sources.length === 0) return;
      event.preventDefault();
      latest.current.onPaste(sources);
    }
    // Outside a text field, a paste goes to the body or the selection, not to what has the focus.
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, [latest]);
}
