import type { UploadItem } from '@stowage/api-client';

/**
 * The name that an upload has, or is going to have. A link's visitor, whose entries have no author,
 * is not shown a number, which would tell them what others have sent.
 */
export function storedNameOf(item: UploadItem): string {
  const isTold = item.status === 'success' && (item.entry.createdBy || item.entry.url);
  return isTold ? item.entry.name : item.name.normalize('NFC');
}
