import { Input } from '@stowage/react-core';
import { type Option, Segmented } from '@stowage/react-core/controls';
import { useWorkspaceMessages } from '../messages/use-messages';
import { differences } from './differences';
import type { Edits } from './edits';
import { Setting, type SettingProps } from './setting';
import { useSettingsForm } from './settings-form';

interface TextSettingProps extends SettingProps {
  field: 'name' | 'path' | 'boundDomain';
  placeholder?: string;
}

export function TextSetting({ placeholder, ...setting }: TextSettingProps) {
  const { values, readOnly, edit } = useSettingsForm();
  const { field } = setting;
  const empty = field === 'boundDomain' ? null : '';
  return (
    <Setting {...setting}>
      {(control) => (
        <Input
          {...control}
          placeholder={placeholder}
          readOnly={readOnly}
          autoComplete="off"
          spellCheck={false}
          value={values[field] ?? ''}
          onChange={({ target }) => edit({ [field]: target.value || empty })}
        />
      )}
    </Setting>
  );
}

interface DurationSettingProps extends SettingProps {
  field: 'cacheSeconds' | 'browserCacheSeconds';
}

/** Whatever is typed is sent, even nothing: the server knows the limits. */
export function DurationSetting(setting: DurationSettingProps) {
  const messages = useWorkspaceMessages();
  const { values, readOnly, edit } = useSettingsForm();
  const seconds = values[setting.field];
  return (
    <Setting {...setting}>
      {(control) => (
        <div className="stw-duration">
          <Input
            {...control}
            type="number"
            readOnly={readOnly}
            value={Number.isNaN(seconds) ? '' : seconds}
            onChange={({ target }) => edit({ [setting.field]: target.valueAsNumber })}
            // Someone scrolling the page doesn't mean to change the number.
            onWheel={({ currentTarget }) => currentTarget.blur()}
          />
          <span className="stw-muted">{messages.seconds}</span>
        </div>
      )}
    </Setting>
  );
}

interface ChoiceSettingProps extends SettingProps {
  /** Each option's value is the settings that choosing it makes. */
  options: Option<Edits>[];
}

export function ChoiceSetting({ options, ...setting }: ChoiceSettingProps) {
  const { values, readOnly, edit } = useSettingsForm();
  const chosen = options.find(({ value }) => Object.keys(differences(value, values)).length === 0);
  return (
    <Setting {...setting}>
      {(control) => (
        <Segmented
          label={setting.label}
          aria-describedby={control['aria-describedby']}
          disabled={readOnly}
          options={options}
          value={chosen?.value ?? {}}
          onChange={edit}
        />
      )}
    </Setting>
  );
}
