import { useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Toaster as Sonner, toast as sonner } from 'sonner';
import { useCoreMessages, useDirection } from '../messages/use-messages';
import { adoptHeadStyle } from '../theme/head-styles';
import { usePortalContainer } from '../theme/theme-context';
import { Themed } from '../theme/themed';
import type { Toast } from './toast';
import { useClearance } from './use-clearance';

const OFFSET = 32;
const MOBILE_OFFSET = 20;

interface ToasterProps {
  toasts: readonly Toast[];
  onShown(toasts: readonly Toast[]): void;
  hotkey?: string[];
}

export default function Toaster({ toasts, onShown, hotkey = [] }: ToasterProps) {
  // sonner has one store for the page. The id keeps our toasts out of the host's toaster.
  const toasterId = useId();
  const container = usePortalContainer();
  const messages = useCoreMessages();
  const dir = useDirection();
  const element = useRef<HTMLDivElement>(null);
  const bottom = useClearance(element, OFFSET, toasts);

  useEffect(() => adoptHeadStyle(container, '[data-sonner-toaster]'), [container]);
  useEffect(() => {
    if (toasts.length === 0) return;
    for (const { id, type, title, description, action } of toasts) {
      sonner[type === 'default' ? 'message' : type](title, { id, description, action, toasterId });
    }
    onShown(toasts);
  }, [toasts, onShown, toasterId]);

  return createPortal(
    <Themed ref={element} className="stw-toaster">
      <Sonner
        id={toasterId}
        hotkey={hotkey}
        containerAriaLabel={messages.toasts}
        dir={dir}
        position={dir === 'rtl' ? 'bottom-left' : 'bottom-right'}
        duration={4000}
        visibleToasts={3}
        gap={14}
        offset={{ left: OFFSET, right: OFFSET, bottom: bottom ?? OFFSET }}
        mobileOffset={{
          left: MOBILE_OFFSET,
          right: MOBILE_OFFSET,
          bottom: bottom ?? MOBILE_OFFSET,
        }}
        toastOptions={{ unstyled: true, className: 'stw-toast' }}
      />
    </Themed>,
    container ?? document.body,
  );
}
