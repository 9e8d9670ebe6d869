import { imageUrl } from '@stowage/api-client/rules';
import { Button, type ButtonProps } from '@stowage/react-core';
import { useObjectUrl } from '@stowage/react-core/browser';
import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { asPreview } from '../ui/as-preview';
import type { FieldFile } from './props';

/** Twice what is drawn. */
const THUMBNAIL = { w: 80, h: 80, f: 'webp' } as const;

interface FieldRowProps {
  name: string;
  /** The bytes, if they were chosen here. */
  file?: File;
  entry?: FieldFile;
  /** The line under the name. */
  status: ReactNode;
  /** Takes the place of `status`. */
  error?: string | false;
  /** Its buttons. */
  children: ReactNode;
}

/** One file of a field. */
export function FieldRow({ name, file, entry, status, error, children }: FieldRowProps) {
  const [broken, setBroken] = useState<string[]>([]);
  // The browser's own picture needs no permission. The server can also draw a HEIC or a PDF.
  const source = [
    useObjectUrl(file?.type.startsWith('image/') ? file : undefined),
    entry?.thumbnailUrl && asPreview(imageUrl(entry.thumbnailUrl, THUMBNAIL)),
  ].find((url) => url && !broken.includes(url));

  return (
    <li className="stw-file-row">
      {source ? (
        <img src={source} alt="" decoding="async" onError={() => setBroken([...broken, source])} />
      ) : (
        <span>
          <Paperclip />
        </span>
      )}
      <div>
        <p className="stw-truncate" title={name}>
          {name}
        </p>
        <div className="stw-field-note" role={error ? 'alert' : undefined}>
          {error || status}
        </div>
      </div>
      {children}
    </li>
  );
}

/** An `IconButton` with the browser's tooltip, since ours weighs as much as the whole field. */
export function RowButton({ label, ...props }: ButtonProps & { label: string }) {
  return (
    <Button
      variant="ghost"
      className="stw-icon-button"
      aria-label={label}
      title={label}
      {...props}
    />
  );
}
