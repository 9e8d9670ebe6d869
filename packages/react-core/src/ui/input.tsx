import { cx } from 'class-variance-authority';
import { forwardRef, type InputHTMLAttributes, type ReactNode } from 'react';
import { useFormOwner } from '../hooks/use-form-owner';

export interface InputProps extends InputHTMLAttributes<HTMLInputElement> {
  /** Drawn inside the box, before the text. */
  icon?: ReactNode;
}

/** A bare text box. Give it an `aria-label`, or use `TextField`. */
export const Input = forwardRef<HTMLInputElement, InputProps>(function Input(
  { icon, className, ...props },
  ref,
) {
  return (
    <span className={cx('stw-input-box', className)}>
      {icon}
      <input ref={ref} className="stw-input" form={useFormOwner()} {...props} />
    </span>
  );
});
