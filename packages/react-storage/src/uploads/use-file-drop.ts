import { type DragEvent, type RefObject, useEffect, useState } from 'react';
import type { Source } from './source';

/** What a drop or a paste holds. It must be called during the event, after which that is gone. */
export function sourcesIn({ items, files }: DataTransfer): Source[] {
  const sources = Array.from(items ?? []).flatMap<Source>((item) => {
    const entry = item.webkitGetAsEntry?.();
    return (entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : item.getAsFile()) ?? [];
  });
  return sources.length > 0 ? sources : Array.from(files);
}

/** Handlers that make an element take dropped files, and the element that they are held over. */
export function useFileDrop(onDrop: (sources: Source[], target: Element) => void) {
  const [over, setOver] = useState<Element>();

  function handle(event: DragEvent) {
    const { type, dataTransfer, currentTarget, relatedTarget } = event;
    const target = event.target as Element;
    // React's events also come from dialogs that were rendered within, but lie elsewhere.
    if (!dataTransfer.types.includes('Files') || !currentTarget.contains(target)) return;
    event.preventDefault();

    if (type === 'drop') {
      setOver(undefined);
      onDrop(sourcesIn(dataTransfer), target);
    } else if (type !== 'dragleave') {
      dataTransfer.dropEffect = 'copy';
      setOver(target);
    } else if (!currentTarget.contains(relatedTarget as Node | null)) {
      setOver(undefined);
    }
  }

  const handlers = {
    onDragEnter: handle,
    onDragOver: handle,
    onDragLeave: handle,
    onDrop: handle,
    // A drag can end unannounced, and the pointer is silent for as long as one lasts.
    onPointerMove: over && (() => setOver(undefined)),
  };
  return { over, handlers };
}

/**
 * Keeps the browser from leaving the page to open a file that is dropped in the nearest `region`
 * around an element. React's handlers run later, so a drop zone there still takes its files.
 */
export function useStrayDropGuard(element: RefObject<Element | null>, region: string): void {
  useEffect(() => {
    const guarded = element.current?.closest<HTMLElement>(region);
    function refuse(event: globalThis.DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'none';
    }
    guarded?.addEventListener('dragover', refuse);
    guarded?.addEventListener('drop', refuse);
    return () => {
      guarded?.removeEventListener('dragover', refuse);
      guarded?.removeEventListener('drop', refuse);
    };
  }, [element, region]);
}
