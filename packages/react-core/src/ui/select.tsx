import { useFormOwner } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { ChevronDown } from 'lucide-react';
import type { SelectHTMLAttributes } from 'react';

export interface Option<Value> {
  value: Value;
  label: string;
}

export interface SelectProps<Value>
  extends Omit<SelectHTMLAttributes<HTMLSelectElement>, 'value' | 'onChange'> {
  /** The choices, in order. */
  options: readonly Option<Value>[];
  /** The chosen option's value. */
  value: Value;
  /** Called with the value that the user chose. */
  onChange(value: NoInfer<Value>): void;
}

/** The browser's own select. Give it an `aria-label`, or put it in a `Field`. */
export function Select<Value extends string | number>({
  options,
  onChange,
  className,
  ...props
}: SelectProps<Value>) {
  return (
    <span className={cx('stw-select', className)}>
      <select
        className="stw-input"
        form={useFormOwner()}
        onChange={({ target }) => {
          const chosen = options[target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
        {...props}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}
