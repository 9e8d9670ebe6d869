import type { FileEntry } from './entries';

/**
 * The entry's own URL, as an attachment. Null in the trash. Unless it is signed, a photo comes
 * without its location: `files.downloadLink` gives the stored bytes.
 */
export function downloadUrl({ url }: FileEntry): string | null {
  return url && asAttachment(url);
}

export function asAttachment(url: string): string {
  return `${url}${url.includes('?') ? '&' : '?'}download`;
}
