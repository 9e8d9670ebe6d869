import { cx } from 'class-variance-authority';
import { forwardRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from './button';
import { Tooltip } from './tooltip';

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  /** Its accessible name, and its tooltip. */
  label: string;
  /** All that the button shows. */
  icon: ReactNode;
}

/** A button with an icon in place of its label. */
export const IconButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, IconButtonProps>(
  function IconButton({ label, className, ...props }, ref) {
    return (
      <Button
        ref={ref}
        variant="ghost"
        aria-label={label}
        className={cx('stw-icon-button', className)}
        {...props}
      >
        <Tooltip>{label}</Tooltip>
      </Button>
    );
  },
);
