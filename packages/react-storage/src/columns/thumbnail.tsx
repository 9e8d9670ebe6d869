import { type Entry, imageUrl } from '@stowage/api-client';
import { useState } from 'react';
import type { FileView } from '../model/listing';
import { asPreview } from '../ui/as-preview';
import { EntryIcon } from '../ui/entry-icon';

/** Twice what is drawn, so that one variant serves every screen. */
const SIZES = { list: { w: 48, h: 48 }, grid: { w: 320, h: 224 } };

/** An image or a first page in small, or the icon of the entry's type. */
export function Thumbnail({ entry, view }: { entry: Entry; view: FileView }) {
  const [brokenSource, setBrokenSource] = useState<string>();
  const source = sourceOf(entry, view);
  return (
    <span className="stw-thumbnail">
      {source && source !== brokenSource ? (
        <img
          key={source}
          className="stw-thumbnail-image"
          src={source}
          alt=""
          loading="lazy"
          decoding="async"
          draggable={false}
          onError={() => setBrokenSource(source)}
        />
      ) : (
        <EntryIcon entry={entry} />
      )}
    </span>
  );
}

function sourceOf(entry: Entry, view: FileView): string | undefined {
  if (entry.kind === 'folder' || !entry.thumbnailUrl) return;
  // A page is known by its top.
  const gravity = entry.contentType === 'application/pdf' ? 'north' : undefined;
  return asPreview(imageUrl(entry.thumbnailUrl, { ...SIZES[view], gravity, f: 'webp' }));
}
