import type { CdnError, UploadItem } from '@stowage/api-client';

/** Why an upload failed, in words for the user where the client's own are for a developer. */
export function reasonOf(
  error: CdnError,
  { fileChanged }: { fileChanged: string },
  errorText: (error: CdnError) => string,
): string {
  return error.code === 'file_changed' ? fileChanged : errorText(error);
}

/** What was refused would be refused again, and a file that has changed must be chosen again. */
export function canRetry(item: UploadItem): boolean {
  if (item.isRefused) return false;
  return item.status === 'error' ? item.error.code !== 'file_changed' : item.status === 'cancelled';
}
