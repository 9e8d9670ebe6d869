import { Field, Select } from '@stowage/react-core/controls';
import { LANGUAGES, type LanguageTag } from '@stowage/react-core/languages';
import { messages } from '../messages';

interface LanguageFieldProps {
  /** Undefined follows the browser. */
  value: LanguageTag | undefined;
  onChange(value: LanguageTag | undefined): void;
}

export function LanguageField({ value, onChange }: LanguageFieldProps) {
  const options = Object.entries({ '': messages.browserLanguage, ...LANGUAGES }).map(
    ([value, label]) => ({ value: value as LanguageTag | '', label }),
  );
  return (
    <Field label={messages.language}>
      {(control) => (
        <Select
          {...control}
          options={options}
          value={value ?? ''}
          onChange={(tag) => onChange(tag || undefined)}
        />
      )}
    </Field>
  );
}
