import * as Radix from '@radix-ui/react-dialog';
import {
  focusedElement,
  IconButton,
  Themed,
  useCoreMessages,
  usePortalContainer,
} from '@stowage/react-core';
import { cva } from 'class-variance-authority';
import { X } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { keepEscape } from './keep-escape';

const dialog = cva('stw-dialog', {
  variants: { size: { small: null, medium: 'stw-dialog-medium', full: 'stw-dialog-full' } },
});

/** Milliseconds within which a press may be the second of the double click that opened the dialog. */
const DOUBLE_CLICK = 500;

export interface DialogProps {
  /** Its heading, and its accessible name. */
  title: string;
  /** A line under the heading. */
  description?: string;
  /** `small` by default. `full` covers the screen. */
  size?: 'small' | 'medium' | 'full';
  /** The buttons along the bottom. */
  actions?: ReactNode;
  /** Called for Enter in a field, and for a button of the type `submit`. */
  onSubmit?(): void;
  /** Called for Escape, the close button and a click outside. */
  onClose(): void;
  /** Keeps a click outside from closing it: for what can't be shown again. */
  persistent?: boolean;
  /** Preventing the event's default keeps Escape from closing it. */
  onEscapeKeyDown?(event: KeyboardEvent): void;
  /** The body, which scrolls when it must. */
  children?: ReactNode;
}

/** A modal dialog that is open for as long as it is mounted. */
export function Dialog({
  title,
  description,
  size,
  actions,
  onSubmit,
  onClose,
  persistent,
  onEscapeKeyDown,
  children,
}: DialogProps) {
  const messages = useCoreMessages();
  // Radix returns the focus to its own trigger, and this dialog has none.
  const [opener] = useState(focusedElement);
  const [openedAt] = useState(() => performance.now());

  function submit(event: FormEvent) {
    event.preventDefault();
    // React events bubble through portals, and the widget may stand in a form of the host's.
    event.stopPropagation();
    onSubmit?.();
  }

  return (
    <Radix.Root open onOpenChange={() => onClose()}>
      <Radix.Portal container={usePortalContainer()}>
        <Themed>
          <Radix.Overlay className="stw-overlay" />
          <Radix.Content
            className={dialog({ size })}
            {...(!description && { 'aria-describedby': undefined })}
            onEscapeKeyDown={(event) => {
              onEscapeKeyDown?.(event);
              keepEscape(event);
            }}
            onOpenAutoFocus={focusInShadowRoot}
            onCloseAutoFocus={() => opener?.focus()}
            onInteractOutside={(event) => {
              const isOnToast = (event.target as Element).closest('.stw-toaster');
              const isEarly = performance.now() - openedAt < DOUBLE_CLICK;
              if (persistent || isOnToast || isEarly) event.preventDefault();
            }}
          >
            <form className="stw-dialog-form" onSubmit={submit}>
              <div className="stw-dialog-heading">
                <Radix.Title className="stw-title">
                  <bdi>{title}</bdi>
                </Radix.Title>
                {description && (
                  <Radix.Description className="stw-muted">{description}</Radix.Description>
                )}
              </div>
              {children && <div className="stw-dialog-body">{children}</div>}
              {actions && (
                <div className="stw-dialog-actions" data-keep-clear>
                  {actions}
                </div>
              )}
            </form>
            <IconButton
              className="stw-dialog-close"
              size="small"
              label={messages.close}
              icon={<X />}
              onClick={() => onClose()}
            />
          </Radix.Content>
        </Themed>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** Radix goes by `document.activeElement`, so in a shadow root it would pass over every control. */
function focusInShadowRoot(event: Event): void {
  const content = event.target as HTMLElement;
  if (!(content.getRootNode() instanceof ShadowRoot)) return;
  event.preventDefault();
  if (content.matches(':focus-within')) return;
  const first = content.querySelector<HTMLElement>(':is(:enabled, [tabindex="0"]):not(fieldset)');
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}
