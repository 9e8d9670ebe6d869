import type { FileEntry } from '@stowage/api-client';
import { imageUrl } from '@stowage/api-client/rules';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { asPreview, isResizable, type MediaKind, mediaKindOf } from '../ui/media-kind';
import { NoPreview, TextPreview } from './text-preview';

/** How much of a file is fetched. */
export interface PreviewSize {
  /** The box that an image is scaled to fit. */
  image: { w: number; h: number };
  textBytes: number;
  /** Options for the browser's PDF viewer. */
  pdf: string;
}

interface PreviewProps {
  file: FileEntry;
  size: PreviewSize;
}

/** Shows one version's bytes. Its URLs name their etag, so no cache has older ones for them. */
export function Preview({ file, size }: PreviewProps) {
  const kind = mediaKindOf(file);
  return (
    <div className="stw-preview" data-kind={kind}>
      {kind ? (
        <Media file={file} kind={kind} size={size} />
      ) : (
        <TextPreview file={file} maxBytes={size.textBytes} />
      )}
    </div>
  );
}

function Media({ file, kind, size }: PreviewProps & { kind: MediaKind }) {
  const label = useDetailsMessages().previewOf(file.name);
  // A renewed signature would start a film afresh, so the first URL stays for as long as it works.
  const [first] = useState(file);
  const [failed, setFailed] = useState<string[]>([]);
  const src = [first, file].flatMap((it) => urlsOf(it, size)).find((url) => !failed.includes(url));
  // A browser without a viewer would download the PDF instead.
  if (!src || (kind === 'pdf' && !navigator.pdfViewerEnabled)) return <NoPreview file={file} />;

  const onError = () => setFailed([...failed, src]);
  if (kind === 'image') return <img src={src} alt={label} draggable={false} onError={onError} />;
  if (kind === 'pdf') return <iframe src={`${src}#${size.pdf}`} title={label} />;
  const Player = kind;
  return <Player src={src} aria-label={label} controls preload="metadata" onError={onError} />;
}

/** In the order to try them. A browser may show an image that the server can't resize. */
function urlsOf(file: FileEntry, { image }: PreviewSize): string[] {
  if (!file.url) return [];
  const resized = isResizable(file) ? [imageUrl(file.url, { ...image, fit: 'inside' })] : [];
  return [...resized, file.url].map(asPreview);
}
