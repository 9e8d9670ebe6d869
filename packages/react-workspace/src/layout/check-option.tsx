import { Checkbox } from '@stowage/react-core';
import { useId } from 'react';

interface CheckOptionProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

/** A checkbox with a line that says what it does. */
export function CheckOption({ label, hint, checked, onChange }: CheckOptionProps) {
  const id = useId();
  return (
    <div className="stw-check-option">
      <Checkbox
        id={id}
        aria-describedby={`${id}-hint`}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <label htmlFor={id} className="stw-field-label">
        {label}
      </label>
      <p id={`${id}-hint`} className="stw-field-note">
        {hint}
      </p>
    </div>
  );
}
