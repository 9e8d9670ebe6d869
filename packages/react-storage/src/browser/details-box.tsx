import type { Entry } from '@stowage/api-client';
import { LoadFailure, lazyPart } from '@stowage/react-core';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useBrowser } from './use-browser';

const DetailsPanel = lazyPart(() => import('../details/details-panel'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

/** The details panel's place: beside the list or, in a narrow widget, instead of it. */
export function DetailsBox({ entry }: { entry: Entry }) {
  const { grid, isReadOnly, setDetails, setOverlay, focusGrid } = useBrowser();
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const isListHidden = grid.current && getComputedStyle(grid.current).visibility === 'hidden';
    if (isListHidden) box.current?.focus();
  }, [grid]);

  function close() {
    // A hidden list can't take the focus.
    flushSync(() => setDetails(undefined));
    focusGrid();
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // Or a modal of the host's would close too.
    event.preventDefault();
    event.stopPropagation();
    close();
  }

  return (
    <div ref={box} className="stw-browser-details" tabIndex={-1} onKeyDownCapture={closeOnEscape}>
      <DetailsPanel
        entry={entry}
        readOnly={isReadOnly}
        onOpenVersion={(file) => setOverlay({ kind: 'editor', file })}
        onClose={close}
      />
    </div>
  );
}
