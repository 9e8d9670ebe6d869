import { type PointerEvent, useRef } from 'react';
import { useSetColumn } from '../../columns/use-set-column';
import { COLUMN_WIDTH } from '../../tables/file-column';

/** The handle on a heading's edge. A double click resets it. Keys set a width in the Columns dialog. */
export function ColumnResizer({ id, edge }: { id: string; edge: 'start' | 'end' }) {
  const setColumn = useSetColumn();
  const dragTo = useRef<((x: number) => void) | undefined>(undefined);

  function grip({ currentTarget: handle, pointerId, clientX }: PointerEvent<HTMLElement>) {
    handle.setPointerCapture(pointerId);
    const from = handle.parentElement?.offsetWidth ?? 0;
    const isLeftEdge = (edge === 'start') !== (getComputedStyle(handle).direction === 'rtl');
    dragTo.current = (x) => {
      const wanted = Math.round(from + (isLeftEdge ? clientX - x : x - clientX));
      setColumn(id, { width: Math.max(COLUMN_WIDTH.min, Math.min(COLUMN_WIDTH.max, wanted)) });
    };
  }

  return (
    <div
      className="stw-resizer"
      aria-hidden
      data-edge={edge}
      onPointerDown={grip}
      onPointerMove={({ clientX }) => dragTo.current?.(clientX)}
      onLostPointerCapture={() => {
        dragTo.current = undefined;
      }}
      onDoubleClick={() => setColumn(id, { width: undefined })}
    />
  );
}
