import { cx } from 'class-variance-authority';
import type { InputHTMLAttributes } from 'react';
import { useFormOwner } from '../hooks/use-form-owner';

export interface CheckboxProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'type'> {
  /** For a "select all" of which only some are selected. */
  indeterminate?: boolean;
}

/** Give it an `aria-label`, or put it in a `<label>`. */
export function Checkbox({ indeterminate = false, className, ...props }: CheckboxProps) {
  function setIndeterminate(input: HTMLInputElement | null) {
    if (input) input.indeterminate = indeterminate;
  }
  return (
    <input
      ref={setIndeterminate}
      type="checkbox"
      form={useFormOwner()}
      className={cx('stw-checkbox', className)}
      {...props}
    />
  );
}
