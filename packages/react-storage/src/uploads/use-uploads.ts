import type { UploadQueueState } from '@stowage/api-client';
import { type UploadActions, useUploadActions, useUploadState } from './use-upload-queue';

export interface Uploads extends UploadQueueState, UploadActions {}

/** The provider's uploads. They go on when the calling component unmounts. */
export function useUploads(): Uploads {
  return { ...useUploadState(), ...useUploadActions() };
}
