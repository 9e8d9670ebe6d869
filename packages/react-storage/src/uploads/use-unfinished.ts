import { baseName, type UnfinishedUpload } from '@stowage/api-client';
import { useActor, useCdnQuery, useFeature } from '@stowage/react-core';
import { useUploadState } from './use-upload-queue';

/** The large uploads that were broken off. */
export function useUnfinished(): UnfinishedUpload[] {
  const isOffered = useFeature('unfinishedUploads');
  const mayWrite = useActor().data?.permissions.includes('files:write');
  const { data = [], isFetching } = useCdnQuery(
    ['uploads'],
    (client, options) => client.files.unfinishedUploads(options),
    { enabled: !!isOffered && !!mayWrite },
  );
  const { items, progress } = useUploadState();

  // The queue speaks for a file that it has, and for one that it had until the list is fresh.
  const isStale = progress.isRunning || isFetching;
  return data.filter(
    ({ path, size }) =>
      !items.some(
        (item) =>
          item.size === size &&
          !item.isRefused &&
          item.name.normalize('NFC') === baseName(path) &&
          (isStale || item.status !== 'success'),
      ),
  );
}
