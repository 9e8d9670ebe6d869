import { type RefObject, useState } from 'react';
import { useLayoutEffect } from './use-layout-effect';

/** What a scrolling element shows. `top` moves in whole steps, so that most scrolls redraw nothing. */
export function useViewport(scroller: RefObject<HTMLElement | null>, step: number) {
  const [top, setTop] = useState(0);
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      setTop(Math.floor(element.scrollTop / step) * step);
      setWidth(element.offsetWidth);
      setHeight(element.clientHeight);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller, step]);

  return { top, width, height };
}
