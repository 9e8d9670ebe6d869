import type { Entry } from '@stowage/api-client';
import { LoadFailure, lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from '../context/store-context';

const DetailsPanel = /* @__PURE__ */ lazyPart(() => import('../details/details-panel'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export interface DetailsBoxProps extends WidgetProps {
  entry: Entry;
  children?: (entry: Entry) => ReactNode;
}

/** Makes room for the panel while that loads, and closes on Escape. */
export function DetailsBox({ entry, className, style, children }: DetailsBoxProps) {
  const { grid, focusGrid, getState } = useStore();
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const isListHidden = grid.current && getComputedStyle(grid.current).visibility === 'hidden';
    if (isListHidden) box.current?.focus();
  }, [grid]);

  function close() {
    // A hidden list can't take the focus.
    flushSync(() => getState().showDetails(undefined));
    focusGrid();
  }

  function closeOnEscape(event: KeyboardEvent) {
    // React's events also come from a dialog that a section has opened.
    if (event.key !== 'Escape' || !event.currentTarget.contains(event.target as Node)) return;
    // Or a modal of the host's would close too.
    event.preventDefault();
    event.stopPropagation();
    close();
  }

  return (
    <div
      ref={box}
      className={cx('stw-part stw-details-box', className)}
      style={style}
      tabIndex={-1}
      onKeyDownCapture={closeOnEscape}
    >
      <DetailsPanel entry={entry} extra={children} onClose={close} />
    </div>
  );
}
