import { focusedElement, useLatest } from '@stowage/react-core';
import { useEffect } from 'react';
import type { Source } from './source';
import { sourcesIn } from './use-file-drop';

/** Takes the files that are pasted while the focus is within an element, and in no text field. */
export function useFilePaste(
  within: () => Element | null | undefined,
  onPaste: (sources: Source[]) => void,
  { pastedImage }: { pastedImage(time: string): string },
): void {
  const latest = useLatest({ within, onPaste, pastedImage });
  useEffect(() => {
    function listener(event: ClipboardEvent) {
      if (!event.clipboardData || !latest.current.within()?.matches(':focus-within')) return;
      if (focusedElement()?.matches(':read-write')) return;
      const sources = sourcesIn(event.clipboardData);
      if (sources.length === 0) return;
      event.preventDefault();
      latest.current.onPaste(sources.map((source) => named(source, latest.current.pastedImage)));
    }
    // Outside a text field, a paste goes to the body or the selection, not to what has the focus.
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, [latest]);
}

/** Browsers call every pasted picture `image.png`. */
function named(source: Source, nameAt: (time: string) => string): Source {
  const extension = /^image(\.\w+)$/.exec(source.name)?.[1];
  if (!extension || 'createReader' in source || !source.type.startsWith('image/')) return source;
  // Swedish writes a time so that it sorts. Windows allows no colon in a name.
  const time = new Date().toLocaleString('sv').replaceAll(':', '.');
  // Without the direction marks that a translation puts around the time.
  return new File([source], nameAt(time).replace(/\p{Cf}/gu, '') + extension, {
    type: source.type,
  });
}
