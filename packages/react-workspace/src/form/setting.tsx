import { useFieldError } from '@stowage/react-core';
import { type ReactNode, useId } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';
import type { Edits } from './edits';
import { useSettingsForm } from './settings-form';

export interface SettingProps {
  label: string;
  /** Says what the setting does. */
  hint: string;
  /** Drawn under the control: a warning, say. */
  note?: ReactNode;
}

interface ControlProps {
  'aria-labelledby': string;
  'aria-describedby': string;
  'aria-invalid'?: true;
}

interface RowProps extends SettingProps {
  /** The server's refusal of this field shows here. */
  field?: keyof Edits;
  children(control: ControlProps): ReactNode;
}

/** One row of a section: a name and what it does, beside its control. */
export function Setting({ label, hint, note, field, children }: RowProps) {
  const id = useId();
  const error = useRefusal(field);
  return (
    <div className="stw-setting" data-refused={error && ''}>
      <div className="stw-field">
        <p id={`${id}-label`} className="stw-field-label">
          {label}
        </p>
        <p id={`${id}-hint`} className="stw-field-note">
          {hint}
        </p>
      </div>
      <div className="stw-setting-control">
        {children({
          'aria-labelledby': `${id}-label`,
          'aria-describedby': `${id}-${error ? 'error' : 'hint'}`,
          'aria-invalid': error ? true : undefined,
        })}
        {error && (
          <p id={`${id}-error`} className="stw-field-note" role="alert">
            {error}
          </p>
        )}
        {note}
      </div>
    </div>
  );
}

/** Why the server refused this field, if it did. */
export function useRefusal(field?: keyof Edits): string | undefined {
  const { refusal } = useSettingsForm();
  const { pathInUse } = useWorkspaceMessages();
  const errorAt = useFieldError(refusal);
  const reason = field && errorAt(field);
  return reason && refusal?.code === 'path_taken' ? pathInUse : reason;
}
