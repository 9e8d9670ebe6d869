import type { FileEntry } from '@stowage/api-client';
import { imageUrl } from '@stowage/api-client/rules';
import { type SyntheticEvent, useRef, useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { asPreview } from '../ui/as-preview';
import { type MediaKind, mediaKindOf } from '../ui/media-kind';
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
  // A renewed signature would start a film afresh, so a URL stays for as long as it works.
  const [working, setWorking] = useState(file);
  const position = useRef(0);
  const [failed, setFailed] = useState<string[]>([]);
  // A browser without a viewer would download the PDF, so it is shown the first page.
  const shown = kind === 'pdf' && !navigator.pdfViewerEnabled ? 'image' : kind;
  const urls = [working, file].flatMap((it) => urlsOf(it, shown, size));
  const src = urls.find((url) => !failed.includes(url));
  if (!src) return <NoPreview file={file} />;

  function onError() {
    setFailed([...failed, src as string]);
    setWorking(file);
  }
  if (shown === 'image') return <img src={src} alt={label} draggable={false} onError={onError} />;
  if (shown === 'pdf') return <iframe src={`${src}#${size.pdf}`} title={label} />;
  const Player = shown;
  // When its URL expires, it goes on from the same place with the new one.
  const resuming = {
    onTimeUpdate({ currentTarget }: SyntheticEvent<HTMLMediaElement>) {
      if (currentTarget.readyState > 0) position.current = currentTarget.currentTime;
    },
    onLoadedMetadata({ currentTarget }: SyntheticEvent<HTMLMediaElement>) {
      if (position.current > 0) currentTarget.currentTime = position.current;
    },
  };
  return (
    <Player
      src={src}
      aria-label={label}
      controls
      preload="metadata"
      onError={onError}
      {...resuming}
    />
  );
}

/** In the order to try them. A browser may show an image that the server can't resize. */
function urlsOf(file: FileEntry, shown: MediaKind, { image }: PreviewSize): string[] {
  const { url, thumbnailUrl } = file;
  const resized = thumbnailUrl && imageUrl(thumbnailUrl, { ...image, fit: 'inside' });
  const urls = [shown === 'image' && resized, shown === mediaKindOf(file) && url];
  return urls.flatMap((it) => (it ? asPreview(it) : []));
}
