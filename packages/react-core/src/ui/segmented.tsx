import { useId } from 'react';
import type { Option } from './select';

export interface SegmentedProps<Value> {
  /** The group's accessible name. */
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  disabled?: boolean;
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
  return (
    <fieldset className="stw-segmented" aria-label={label} {...props}>
      {options.map((option) => (
        <label key={option.label} className="stw-segment">
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
