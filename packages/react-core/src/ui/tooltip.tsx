import { createContext, useContext, useEffect, useRef, useState } from 'react';
import { lazyPart } from './lazy-part';

const TooltipBubble = /* @__PURE__ */ lazyPart(() => import('./tooltip-bubble'), {
  failed: () => null,
});

const DELAY = 700;

/** For this long after one tooltip closes, the next opens at once. */
const SKIP_DELAY = 300;

/** When one of a provider's tooltips last closed. */
export const TooltipContext = createContext<{ current: number } | null>(null);

interface TooltipProps {
  /** Its text. */
  children: string;
}

/**
 * A tooltip for its parent element, which must be positioned. It stands inside the parent instead
 * of wrapping it, so that Radix can load on first use without remounting a focused button.
 */
export function Tooltip({ children }: TooltipProps) {
  const anchor = useRef<HTMLSpanElement>(null);
  const closedAt = useContext(TooltipContext);
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function onPointerEnter() {
      const isPrompt = Date.now() - (closedAt?.current ?? 0) < SKIP_DELAY;
      timer = setTimeout(setOpen, isPrompt ? 0 : DELAY, true);
    }
    function close() {
      clearTimeout(timer);
      setOpen(false);
    }

    const parent = anchor.current?.parentElement;
    const listeners = Object.entries({
      pointerenter: onPointerEnter,
      // Not on focus, which also returns to a button when its dialog closes.
      keyup: (event: Event) => setOpen((event as KeyboardEvent).key === 'Tab'),
      pointerleave: close,
      pointerdown: close,
      blur: close,
    });
    for (const [type, listener] of listeners) parent?.addEventListener(type, listener);
    return () => {
      clearTimeout(timer);
      for (const [type, listener] of listeners) parent?.removeEventListener(type, listener);
    };
  }, [closedAt]);

  useEffect(() => {
    if (!isOpen || !closedAt) return;
    return () => {
      closedAt.current = Date.now();
    };
  }, [isOpen, closedAt]);

  return (
    <span ref={anchor} className="stw-tooltip-anchor">
      {isOpen && <TooltipBubble onClose={() => setOpen(false)}>{children}</TooltipBubble>}
    </span>
  );
}
