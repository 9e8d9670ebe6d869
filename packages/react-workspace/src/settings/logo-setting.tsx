import { Button, useFeature } from '@stowage/react-core';
import { useObjectUrl } from '@stowage/react-core/browser';
import { Avatar } from '@stowage/react-core/controls';
import type { ChangeEvent } from 'react';
import { Setting } from '../form/setting';
import { useSettingsForm } from '../form/settings-form';
import { useWorkspaceMessages } from '../messages/use-messages';

export function LogoSetting() {
  const messages = useWorkspaceMessages();
  const { saved, edits, readOnly, edit } = useSettingsForm();
  const savedLogo = edits.logo === null ? null : saved.logo;
  const canRemove = useFeature('removePictures') && !readOnly && (edits.logo ?? savedLogo);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const [logo] = target.files ?? [];
    if (logo) edit({ logo });
    // Otherwise the same file could not be chosen again after Discard.
    target.value = '';
  }

  return (
    <Setting field="logo" label={messages.uploadLogo} hint={messages.logoHint}>
      {(control) => (
        <div className="stw-logo-setting">
          {edits.logo ? (
            <Preview file={edits.logo} />
          ) : (
            <Avatar kind="logos" size="large" name={saved.name} pictureId={savedLogo} />
          )}
          {!readOnly && (
            <label className="stw-button stw-button-secondary stw-logo-chooser">
              {messages.chooseLogo}
              <input
                {...control}
                type="file"
                accept="image/*"
                className="stw-unseen"
                onChange={choose}
              />
            </label>
          )}
          {canRemove && (
            <Button variant="ghost" onClick={() => edit({ logo: null })}>
              {messages.removeLogo}
            </Button>
          )}
          <span className="stw-muted stw-small stw-truncate">{edits.logo?.name}</span>
        </div>
      )}
    </Setting>
  );
}

function Preview({ file }: { file: File }) {
  const url = useObjectUrl(file);
  return (
    <span className="stw-avatar stw-avatar-large">
      <img src={url} alt="" />
    </span>
  );
}
