import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { useLatest } from '../hooks/use-latest';
import { usePortalContainer } from '../theme/theme-context';
import { Themed } from '../theme/themed';
import type { Toast } from './toast';

const DURATION = 6000;

interface PlainToastsProps {
  toasts: readonly Toast[];
  onShown(toasts: readonly Toast[]): void;
  onRetry(): void;
}

/** Shows the newest toast while the toaster can't be loaded, which is when things are failing. */
export function PlainToasts({ toasts, onShown, onRetry }: PlainToastsProps) {
  const container = usePortalContainer();
  const latestRetry = useLatest(onRetry);
  const newest = toasts.at(-1);

  useEffect(() => {
    if (toasts.length === 0) return;
    const timer = setTimeout(() => {
      onShown(toasts);
      latestRetry.current();
    }, DURATION);
    return () => clearTimeout(timer);
  }, [toasts, onShown, latestRetry]);

  if (!newest) return null;
  return createPortal(
    <Themed className="stw-toaster">
      <div className="stw-toast stw-plain-toast" role="status">
        <p data-title>{newest.title}</p>
        <p data-description>{newest.description}</p>
      </div>
    </Themed>,
    container ?? document.body,
  );
}
