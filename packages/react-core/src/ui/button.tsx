import { cva } from 'class-variance-authority';
import { type ButtonHTMLAttributes, forwardRef, type ReactNode } from 'react';
import { useFormOwner } from '../hooks/use-form-owner';
import { Spinner } from './spinner';

const button = cva('stw-button', {
  variants: {
    variant: {
      primary: 'stw-button-primary',
      secondary: 'stw-button-secondary',
      ghost: 'stw-button-ghost',
      danger: 'stw-button-danger',
    },
    size: { small: 'stw-button-small', medium: null, large: 'stw-button-large' },
  },
  defaultVariants: { variant: 'secondary', size: 'medium' },
});

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** `secondary` by default. A view has one `primary` at most. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  /** `medium` by default. */
  size?: 'small' | 'medium' | 'large';
  /** Drawn before the label. */
  icon?: ReactNode;
  /** Shows a spinner and ignores presses. Unlike a disabled button, it keeps the focus. */
  busy?: boolean;
}

/** A button that submits no form, unless it is given the type `submit`. */
export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant, size, icon, busy, className, onClick, children, ...props },
  ref,
) {
  return (
    <button
      ref={ref}
      form={useFormOwner()}
      type="button"
      className={button({ variant, size, className })}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy ? <Spinner /> : icon}
      {/* A browser's translator replaces a bare text node, which React then can't insert beside. */}
      {typeof children === 'string' ? <span>{children}</span> : children}
    </button>
  );
});
