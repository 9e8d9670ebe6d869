import type { FileEntry } from '@stowage/api-client';

export type MediaKind = 'image' | 'video' | 'audio' | 'pdf';

/** How a browser would show a file, if not as text. */
export function mediaKindOf({ contentType }: FileEntry): MediaKind | undefined {
  if (contentType === 'application/pdf') return 'pdf';
  // The type of `.ts`, which is far more often TypeScript, and which no browser plays.
  if (contentType === 'video/mp2t') return;
  return (['image', 'video', 'audio'] as const).find((kind) => contentType.startsWith(`${kind}/`));
}

/** Whether the image service takes a file. */
export function isResizable({ contentType }: FileEntry): boolean {
  return /^image\/(jpeg|png|webp|avif|gif|tiff|hei[cf])$/.test(contentType);
}
