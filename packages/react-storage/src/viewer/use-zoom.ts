import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

export const MAX_ZOOM = 8;
export const ZOOM_STEP = 1.5;

/** How far the stage is zoomed, from 1 for a fit. Ctrl and the wheel zoom too, as does a trackpad's pinch. */
export function useZoom(stage: HTMLElement | null, isZoomable: boolean) {
  const [zoom, setZoom] = useState(1);

  /** Keeps a point of the screen, the stage's middle by default, over the same point of the picture. */
  function zoomTo(wanted: number, about?: { clientX: number; clientY: number }) {
    const next = Math.max(1, Math.min(MAX_ZOOM, wanted));
    if (!stage || !isZoomable) return;
    const { left, top, width, height } = stage.getBoundingClientRect();
    const [x, y] = about ? [about.clientX - left, about.clientY - top] : [width / 2, height / 2];
    const { scrollLeft, scrollTop } = stage;
    flushSync(() => setZoom(next));
    stage.scrollLeft = ((scrollLeft + x) * next) / zoom - x;
    stage.scrollTop = ((scrollTop + y) * next) / zoom - y;
  }

  // React's own wheel listener is passive, and so couldn't keep the page from zooming.
  useEffect(() => {
    function onWheel(event: WheelEvent) {
      if (!event.ctrlKey || !isZoomable) return;
      event.preventDefault();
      zoomTo(zoom * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event);
    }
    stage?.addEventListener('wheel', onWheel, { passive: false });
    return () => stage?.removeEventListener('wheel', onWheel);
  });

  return { zoom, zoomTo, reset: () => setZoom(1) };
}
