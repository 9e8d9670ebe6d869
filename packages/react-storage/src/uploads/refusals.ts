import type { CdnError, UploadItem } from '@stowage/api-client';
import { announce, type UploadContext } from './announce';
import type { Place } from './arrivals';
import { viewOf } from './queue-view';

/** An item for something that never reached the queue. */
export function failed(
  { folder, name, file }: Place & { file?: Blob },
  error: CdnError,
): UploadItem {
  return { id: 0, folder, name, size: file?.size ?? 0, loaded: 0, status: 'error', error };
}

/** Tells of such items, and lists them with the queue's. */
export function refuse(context: UploadContext, items: UploadItem[]): UploadItem[] {
  if (items.length === 0) return items;
  announce(context, items);
  return viewOf(context.cdn.uploads).showRefused(items);
}
