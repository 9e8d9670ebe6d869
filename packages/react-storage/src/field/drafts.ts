import type { UploadItem } from '@stowage/api-client';
import { isOfType } from '@stowage/api-client/rules';

/** A file that has been chosen, and is not yet in the field's value. */
export interface Draft {
  key: number;
  file: File;
  awaitsCrop?: boolean;
  /** Its upload, once that is queued. */
  item?: UploadItem;
}

/** A file that was turned away. */
export interface Refusal {
  key: number;
  name: string;
  reason: string;
}

/**
 * Whether a file meets `accept`. A file's type comes from the system, which may know none for a
 * HEIC and calls a CSV a spreadsheet, so the name counts too.
 */
export function isAccepted({ name, type }: File, types: readonly string[]): boolean {
  const extensions = types.map((it) => it.replace('image/*', 'heic').replace(/.*\//, ''));
  return isOfType({ name, contentType: type }, [...types, ...extensions]);
}

/** The types in an `accept`. None where it takes anything. */
export function typesIn(accept = ''): string[] {
  return accept.includes('*/*') ? [] : (accept.match(/[^,\s]+/g) ?? []);
}

/** Whether it is an image made of pixels. */
export function isPhoto(file: File): boolean {
  return isAccepted(file, ['image/*']) && !file.type.includes('svg');
}

/** The same bytes as another object, by which the queue's item is told from an earlier one's. */
export function copyOf(file: File): File {
  return new File([file], file.name, { type: file.type, lastModified: file.lastModified });
}
