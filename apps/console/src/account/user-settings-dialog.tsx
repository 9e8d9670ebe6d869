import type { CdnError } from '@stowage/api-client';
import { Button, refresh, useCdn, useFeature, useFieldError, useToast } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { chooseLanguage, storedLanguage } from '../language';
import { messages } from '../messages';
import { useSession, useUser } from '../session/session';
import { ChangePasswordDialog } from './change-password-dialog';
import { LanguageField } from './language-field';
import { PictureField } from './picture-field';
import { useSecurity } from './use-security';

export function UserSettingsDialog({ onClose }: { onClose(): void }) {
  const cdn = useCdn();
  const { refreshUser } = useSession();
  const user = useUser();
  const toast = useToast();
  const [name, setName] = useState(user.name);
  const [picture, setPicture] = useState<File | null>();
  const [language, setLanguage] = useState(storedLanguage.read());
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);
  const [isChangingPassword, setChangingPassword] = useState(false);
  const keepsLanguage = useFeature('language');
  const usesPassword = useSecurity().data?.usesPassword !== false;
  const canChangePassword = useFeature('changePassword') && usesPassword;

  async function save() {
    const profile = {
      name,
      email: user.email,
      picture,
      ...(keepsLanguage && { language: language ?? null }),
    };
    const result = await toast.track(cdn.client.auth.saveProfile(profile), {
      loading: messages.saving,
      success: messages.profileUpdated,
      error: ({ status }) => (status === 0 ? messages.profileUnsent : messages.profileRefused),
    });
    setRefusal(result.ok ? undefined : result.error);
    if (result.ok) await Promise.all([refreshUser(), refresh(cdn, 'members')]);
    if (result.ok && !keepsLanguage) chooseLanguage(language);
    return result.ok;
  }

  return (
    <FormDialog
      title={messages.userSettings}
      description={messages.userSettingsHint}
      submitLabel={messages.saveChanges}
      onSubmit={save}
      onClose={onClose}
    >
      <PictureField
        value={picture}
        error={errorAt('profile')}
        onChange={(chosen) => {
          setPicture(chosen);
          setRefusal(undefined);
        }}
      />
      <TextField
        label={messages.name}
        autoComplete="name"
        required
        error={errorAt('name')}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TextField label={messages.email} value={user.email} readOnly />
      <LanguageField value={language} onChange={setLanguage} />
      {canChangePassword && (
        <div>
          <Button
            className="change-password"
            icon={<KeyRound />}
            aria-haspopup="dialog"
            aria-expanded={isChangingPassword}
            onClick={() => setChangingPassword(true)}
          >
            {messages.changePassword}
          </Button>
        </div>
      )}
      {isChangingPassword && <ChangePasswordDialog onClose={() => setChangingPassword(false)} />}
    </FormDialog>
  );
}
