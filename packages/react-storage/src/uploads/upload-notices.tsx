import type { UnfinishedUpload } from '@stowage/api-client';
import { baseName } from '@stowage/api-client/rules';
import { lazyPart, useActor, useCdn, useCdnQuery, useFeature } from '@stowage/react-core';
import { useSyncExternalStore } from 'react';
import { promptsOf } from './prompts';
import { useUploads } from './use-uploads';

const NoticeList = lazyPart(() => import('./notice-list'));

/** What dropped folders have left behind, and the large uploads that were broken off. */
export function UploadNotices() {
  const { subscribe, getState } = promptsOf(useCdn().uploads);
  const { offers } = useSyncExternalStore(subscribe, getState, getState);
  const unfinished = useUnfinished();
  if (offers.length + unfinished.length === 0) return null;

  return <NoticeList offers={offers} unfinished={unfinished} />;
}

function useUnfinished(): UnfinishedUpload[] {
  const isOffered = useFeature('unfinishedUploads');
  const mayWrite = useActor().data?.permissions.includes('files:write');
  const { data = [], isFetching } = useCdnQuery(
    ['uploads'],
    (client, options) => client.files.unfinishedUploads(options),
    { enabled: !!isOffered && !!mayWrite },
  );
  const { items, progress } = useUploads();

  // The queue speaks for a file that it has, and for one that it had until the list is fresh.
  const isStale = progress.isRunning || isFetching;
  return data.filter(
    ({ path, size }) =>
      !items.some(
        (item) =>
          item.size === size &&
          item.id > 0 &&
          item.name.normalize('NFC') === baseName(path) &&
          (isStale || item.status !== 'success'),
      ),
  );
}
