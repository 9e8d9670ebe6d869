import * as Radix from '@radix-ui/react-popover';
import { Themed, usePortalContainer } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { keepEscape } from './keep-escape';

export interface PopoverProps {
  /** Its accessible name. */
  label: string;
  /** The button that opens it. */
  trigger: ReactElement;
  /** Whether it is open, when you control that. */
  open?: boolean;
  /** Called when the user opens or closes it. */
  onOpenChange?(open: boolean): void;
  /** Which of the button's edges it lines up with. `end` by default. */
  align?: 'start' | 'center' | 'end';
  /** Added to the panel. */
  className?: string;
  /** What the panel holds. */
  children: ReactNode;
}

/** A small panel that opens from a button. */
export function Popover({
  label,
  trigger,
  align = 'end',
  className,
  children,
  ...state
}: PopoverProps) {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={usePortalContainer()}>
        <Themed>
          <Radix.Content
            className={cx('stw-popover', className)}
            aria-label={label}
            align={align}
            sideOffset={4}
            collisionPadding={8}
            onEscapeKeyDown={keepEscape}
          >
            {children}
          </Radix.Content>
        </Themed>
      </Radix.Portal>
    </Radix.Root>
  );
}
