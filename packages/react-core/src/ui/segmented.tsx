import { useFormOwner } from '@stowage/react-core';
import { useId } from 'react';
import type { Option } from './select';

export interface SegmentedProps<Value> {
  /** The group's accessible name. */
  label: string;
  /** The choices, in order. */
  options: readonly Option<Value>[];
  /** The chosen option's value. */
  value: Value;
  /** Called with the value that the user chose. */
  onChange(value: NoInfer<Value>): void;
  /** Shows the choice without letting it change. */
  disabled?: boolean;
  /** The id of a hint about the group. */
  'aria-describedby'?: string;
}

/** A few choices side by side, of which one is chosen. They are radio buttons underneath. */
export function Segmented<Value>({
  label,
  options,
  value,
  onChange,
  ...props
}: SegmentedProps<Value>) {
  const name = useId();
  const form = useFormOwner();
  return (
    <fieldset className="stw-segmented" aria-label={label} {...props}>
      {options.map((option) => (
        <label key={option.label} className="stw-segment">
          <input
            type="radio"
            name={name}
            form={form}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
