import type { FileEntry } from '@stowage/api-client';
import { imageUrl } from '@stowage/api-client/rules';
import { useState } from 'react';
import { asPreview, isResizable, type MediaKind, mediaKindOf } from '../ui/media-kind';
import { NoPreview, TextPreview } from './text-preview';
import { useDetailsMessages } from './use-details-messages';

/** Twice the frame, for dense screens. */
const IMAGE_SIZE = { w: 640, h: 440, fit: 'inside' } as const;

/** Shows one version's bytes. Its URLs name their etag, so no cache has older ones for them. */
export function Preview({ file }: { file: FileEntry }) {
  const kind = mediaKindOf(file);
  return (
    <div className="stw-preview" data-kind={kind}>
      {kind ? <Media file={file} kind={kind} /> : <TextPreview file={file} />}
    </div>
  );
}

function Media({ file, kind }: { file: FileEntry; kind: MediaKind }) {
  const label = useDetailsMessages().previewOf(file.name);
  // A renewed signature would start a film afresh, so the first URL stays for as long as it works.
  const [firstUrls] = useState(() => urlsOf(file));
  const [failed, setFailed] = useState<string[]>([]);
  const src = [...firstUrls, ...urlsOf(file)].find((url) => !failed.includes(url));
  // A browser without a viewer would download the PDF instead.
  if (!src || (kind === 'pdf' && !navigator.pdfViewerEnabled)) return <NoPreview file={file} />;

  const onError = () => setFailed([...failed, src]);
  if (kind === 'image') return <img src={src} alt={label} onError={onError} />;
  if (kind === 'pdf') return <iframe src={`${src}#toolbar=0&view=FitH`} title={label} />;
  const Player = kind;
  return <Player src={src} aria-label={label} controls preload="metadata" onError={onError} />;
}

/** In the order to try them. A browser may show an image that the server can't resize. */
function urlsOf(file: FileEntry): string[] {
  if (!file.url) return [];
  return (isResizable(file) ? [imageUrl(file.url, IMAGE_SIZE), file.url] : [file.url]).map(
    asPreview,
  );
}
