import { pictureUrl } from '@stowage/api-client/rules';
import { useServerConfig } from '@stowage/react-core';
import { cva } from 'class-variance-authority';
import { useState } from 'react';

const avatar = cva('stw-avatar', {
  variants: {
    kind: { avatars: 'stw-avatar-round', logos: null },
    size: { medium: null, large: 'stw-avatar-large' },
  },
});

export interface AvatarProps {
  /** Gives the initial that shows without a picture. */
  name: string;
  /** A person's picture is round, and a workspace's square. */
  kind: 'avatars' | 'logos';
  /** A user's `profileId`, or a workspace's `logo`. */
  pictureId?: string | null;
  /** `medium` by default. */
  size?: 'medium' | 'large';
}

/** Hidden from screen readers, since it always stands beside the name. */
export function Avatar({ name, kind, pictureId, size }: AvatarProps) {
  const cdnUrl = useServerConfig().data?.cdnUrl;
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const src = cdnUrl && pictureId && pictureUrl(cdnUrl, kind, pictureId);
  const [initial = ''] = name;
  return (
    <span className={avatar({ kind, size })} aria-hidden>
      {src && src !== brokenSrc ? (
        <img src={src} alt="" onError={() => setBrokenSrc(src)} />
      ) : (
        initial.toUpperCase()
      )}
    </span>
  );
}
