import { type HTMLAttributes, type PointerEvent, useRef } from 'react';

/** How far a finger must go sideways, in pixels, to turn to the next file. */
const SWIPE = 60;

interface Point {
  clientX: number;
  clientY: number;
}

interface Gestures {
  zoom: number;
  zoomTo(zoom: number, about: Point): void;
  /** 1 for the next file, and -1 for the one before. */
  onSwipe(step: 1 | -1): void;
}

/** Handlers for the stage: one finger swipes or, once zoomed, pans, as the mouse does. Two pinch. */
export function useGestures({ zoom, zoomTo, onSwipe }: Gestures): HTMLAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Point>()).current;
  const swipeStart = useRef<Point | undefined>(undefined);

  function onPointerDown({ pointerId, pointerType, clientX, clientY, target }: PointerEvent) {
    // A player's own slider is dragged sideways too.
    if (target instanceof HTMLAudioElement) return;
    pointers.set(pointerId, { clientX, clientY });
    const isSwipe = pointerType !== 'mouse' && pointers.size === 1 && zoom === 1;
    swipeStart.current = isSwipe ? { clientX, clientY } : undefined;
  }

  function onPointerMove({ pointerId, clientX, clientY, currentTarget, target }: PointerEvent) {
    const before = pointers.get(pointerId);
    if (!before) return;
    const now = { clientX, clientY };
    const [, other] = [...pointers].find(([id]) => id !== pointerId) ?? [];
    pointers.set(pointerId, now);
    if (other) zoomTo((zoom * distance(now, other)) / distance(before, other), other);
    else if (zoom > 1 && target instanceof HTMLImageElement) {
      currentTarget.scrollBy(before.clientX - clientX, before.clientY - clientY);
    }
  }

  function onPointerUp({ pointerId, clientX, clientY, currentTarget }: PointerEvent) {
    pointers.delete(pointerId);
    const start = swipeStart.current;
    swipeStart.current = undefined;
    if (!start) return;
    const across = clientX - start.clientX;
    if (Math.abs(across) < Math.max(SWIPE, Math.abs(clientY - start.clientY))) return;
    const isRtl = getComputedStyle(currentTarget).direction === 'rtl';
    onSwipe(across < 0 === isRtl ? -1 : 1);
  }

  const forget = ({ pointerId }: PointerEvent) => void pointers.delete(pointerId);
  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: forget,
    onPointerLeave: forget,
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
}
