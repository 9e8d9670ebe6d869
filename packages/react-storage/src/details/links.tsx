import type { FileEntry } from '@stowage/api-client';
import { imageUrl } from '@stowage/api-client/rules';
import { CopyBox, Select } from '@stowage/react-core/controls';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { isResizable } from '../ui/media-kind';
import { ExpiringLink } from './expiring-link';
import { Section } from './section';

const WIDTHS = [160, 320, 640, 1280, 1920];

const FORMATS = [
  { value: 'avif', label: 'AVIF' },
  { value: 'webp', label: 'WebP' },
  { value: 'jpeg', label: 'JPEG' },
  { value: 'png', label: 'PNG' },
] as const;

type ImageFormat = '' | 'auto' | (typeof FORMATS)[number]['value'];

/** The lasting URL and one that expires. An image's size and format apply to both. */
export function Links({ file }: { file: FileEntry }) {
  const messages = useDetailsMessages();
  const [width, setWidth] = useState(0);
  const [format, setFormat] = useState<ImageFormat>('');
  const variantOf = (url: string) =>
    imageUrl(url, { w: width || undefined, f: format || undefined });

  return (
    <>
      <Section title={messages.linkLasting}>
        {isResizable(file) && (
          <div className="stw-details-row">
            <Select
              aria-label={messages.linkImageSize}
              options={[
                { value: 0, label: messages.linkOriginalSize },
                ...WIDTHS.map((value) => ({ value, label: messages.linkWidth(value) })),
              ]}
              value={width}
              onChange={setWidth}
            />
            <Select<ImageFormat>
              aria-label={messages.linkImageFormat}
              options={[
                { value: '', label: messages.linkDefaultFormat },
                { value: 'auto', label: messages.linkBestFormat },
                ...FORMATS,
              ]}
              value={format}
              onChange={setFormat}
            />
          </div>
        )}
        {file.latestUrl && <CopyBox label={messages.copyUrl} text={variantOf(file.latestUrl)} />}
        <p className="stw-muted stw-small">
          {file.latestUrl ? messages.linkLastingHint : messages.linkPrivateHint}
        </p>
      </Section>
      <ExpiringLink file={file} variantOf={variantOf} />
    </>
  );
}
