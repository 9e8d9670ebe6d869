import { Button, useFeature } from '@stowage/react-core';
import { useObjectUrl } from '@stowage/react-core/browser';
import { Avatar } from '@stowage/react-core/controls';
import { type ChangeEvent, useRef, useState } from 'react';
import { messages } from '../messages';
import { useUser } from '../session/session';

interface PictureFieldProps {
  /** The file that is chosen and not yet saved, or null if the picture is to be removed. */
  value: File | null | undefined;
  error: string | undefined;
  onChange(picture: File | null): void;
}

export function PictureField({ value, error, onChange }: PictureFieldProps) {
  const { name, profileId } = useUser();
  const input = useRef<HTMLInputElement>(null);
  const preview = useObjectUrl(value ?? undefined);
  const canRemove = useFeature('removePictures') && (value === undefined ? profileId : value);
  const [problem, setProblem] = useState<string>();

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Otherwise the same file could not be chosen again after Remove.
    target.value = '';
    if (!file) return;
    // `accept` is only a suggestion: a file chooser lets people switch it off.
    const isImage = file.type.startsWith('image/');
    setProblem(isImage ? undefined : messages.notAnImage(file.name));
    if (isImage) onChange(file);
  }

  return (
    <div className="picture-field">
      <label className="picture">
        {preview ? (
          <img src={preview} alt="" />
        ) : (
          <Avatar kind="avatars" name={name} pictureId={value === null ? null : profileId} />
        )}
        <input ref={input} type="file" accept="image/*" hidden onChange={choose} />
      </label>
      <div className="picture-actions">
        <Button onClick={() => input.current?.click()}>{messages.changePicture}</Button>
        {canRemove && (
          <Button variant="ghost" onClick={() => onChange(null)}>
            {messages.removePicture}
          </Button>
        )}
        {(problem ?? error) && (
          <p className="stw-field-note" role="alert">
            {problem ?? error}
          </p>
        )}
      </div>
    </div>
  );
}
