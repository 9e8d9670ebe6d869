import { Avatar, Button, useObjectUrl } from '@stowage/react-core';
import { type ChangeEvent, useRef, useState } from 'react';
import { messages } from '../messages';
import { useUser } from '../session/session';

interface PictureFieldProps {
  /** The file that is chosen and not yet saved. */
  value: File | undefined;
  onChange(picture: File): void;
}

export function PictureField({ value, onChange }: PictureFieldProps) {
  const { name, profileId } = useUser();
  const input = useRef<HTMLInputElement>(null);
  const preview = useObjectUrl(value);
  const [problem, setProblem] = useState<string>();

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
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
          <Avatar kind="avatars" name={name} pictureId={profileId} />
        )}
        <input ref={input} type="file" accept="image/*" hidden onChange={choose} />
      </label>
      <div className="picture-actions">
        <Button onClick={() => input.current?.click()}>{messages.changePicture}</Button>
        {problem && (
          <p className="stw-field-note" role="alert">
            {problem}
          </p>
        )}
      </div>
    </div>
  );
}
