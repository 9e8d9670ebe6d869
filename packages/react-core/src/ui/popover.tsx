import * as Radix from '@radix-ui/react-popover';
import { Themed, usePortalContainer } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';

export interface PopoverProps {
  /** Its accessible name. */
  label: string;
  trigger: ReactElement;
  open?: boolean;
  onOpenChange?(open: boolean): void;
  align?: 'start' | 'center' | 'end';
  className?: string;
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
          >
            {children}
          </Radix.Content>
        </Themed>
      </Radix.Portal>
    </Radix.Root>
  );
}
