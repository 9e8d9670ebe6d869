import { Input, type InputProps } from '@stowage/react-core';
import { forwardRef, type ReactNode, useId } from 'react';

export interface FieldProps {
  /** Shown above the control, as its name. */
  label: string;
  /** A line under the control that says what it does. */
  hint?: ReactNode;
  /** Takes the hint's place, and marks the control invalid. */
  error?: string | null;
}

interface ControlProps {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

interface FieldWithControlProps extends FieldProps {
  /** Renders the control. */
  children(control: ControlProps): ReactNode;
}

/** A label and a note around any control, which must spread the props that it is given. */
export function Field({ label, hint, error, children }: FieldWithControlProps) {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className="stw-field">
      <label className="stw-field-label" htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined })}
      {noteId && (
        <p id={noteId} className="stw-field-note" role={error ? 'alert' : undefined}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

/** An `Input` in a `Field`. */
export const TextField = forwardRef<HTMLInputElement, FieldProps & InputProps>(function TextField(
  { label, hint, error, ...props },
  ref,
) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <Input ref={ref} {...control} {...props} />}
    </Field>
  );
});
