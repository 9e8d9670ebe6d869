import { type RefObject, useEffect, useState } from 'react';

const INTERVAL = 150;
const GAP = 12;

/** What the toasts behind the first add to its height. */
const STACK = 28;

/**
 * How far above the foot of the window toasts must stand so that they cover nothing marked
 * `data-keep-clear`. Undefined where they are clear as they are.
 */
export function useClearance(toaster: RefObject<HTMLElement | null>, rest: number, wake: unknown) {
  const [clearance, setClearance] = useState<number>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new toast starts the watch again.
  useEffect(() => {
    // Polled, since a bar can come or move for any reason, and only while there is a toast.
    const timer = setInterval(() => {
      const front = toaster.current?.querySelector('[data-sonner-toast][data-front=true]');
      if (front) setClearance(measure(front.getBoundingClientRect(), rest));
      else clearInterval(timer);
    }, INTERVAL);
    return () => clearInterval(timer);
  }, [toaster, rest, wake]);

  return clearance;
}

function measure({ left, right, height }: DOMRect, rest: number): number | undefined {
  const obstacles = Array.from(document.querySelectorAll('[data-keep-clear]'), (element) =>
    element.getBoundingClientRect(),
  )
    .filter((box) => box.left < right && box.right > left)
    .sort((a, b) => b.bottom - a.bottom);

  let foot = innerHeight - rest;
  for (const { top, bottom } of obstacles) {
    if (top < foot + GAP && bottom > foot - height - STACK) foot = top - GAP;
  }
  return foot === innerHeight - rest ? undefined : innerHeight - foot;
}
