import type { UnfinishedUpload } from '@stowage/api-client';
import { baseName } from '@stowage/api-client/rules';
import {
  Button,
  IconButton,
  refresh,
  useActor,
  useCdn,
  useCdnQuery,
  useCoreMessages,
  useFeature,
  useToast,
} from '@stowage/react-core';
import { CirclePause, EyeOff, X } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useStorageMessages } from '../messages';
import { type Offer, promptsOf } from './prompts';
import { useUploads } from './use-uploads';

/** What dropped folders have left behind, and the large uploads that were broken off. */
export function UploadNotices() {
  const { subscribe, getState } = promptsOf(useCdn().uploads);
  const { offers } = useSyncExternalStore(subscribe, getState, getState);
  const unfinished = useUnfinished();
  if (offers.length + unfinished.length === 0) return null;

  return (
    <div className="stw-upload-notices" data-keep-clear>
      {offers.length > 0 && (
        <LeftOutNotice
          paths={[...new Set(offers.flatMap(({ paths }) => paths))]}
          onAnswer={(isWanted) => {
            for (const { onAnswer } of offers) onAnswer(isWanted);
          }}
        />
      )}
      {unfinished.map((upload) => (
        <UnfinishedNotice key={upload.id} upload={upload} />
      ))}
    </div>
  );
}

export function LeftOutNotice({ paths, onAnswer }: Offer) {
  const messages = useStorageMessages();
  return (
    <div className="stw-upload-notice" role="status">
      <EyeOff />
      <div>
        <p>{messages.leftOut(paths.length)}</p>
        <p className="stw-muted stw-small stw-truncate" title={paths.join('\n')}>
          <bdi>{[...new Set(paths.map(baseName))].join(', ')}</bdi>
        </p>
      </div>
      <Button size="small" onClick={() => onAnswer(true)}>
        {messages.uploadLeftOut}
      </Button>
      <IconButton
        size="small"
        label={messages.dismissLeftOut}
        icon={<X />}
        onClick={() => onAnswer(false)}
      />
    </div>
  );
}

export function UnfinishedNotice({ upload }: { upload: UnfinishedUpload }) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useStorageMessages();
  const toast = useToast();
  const { id, path, size, received } = upload;

  async function cancel() {
    const result = await cdn.client.files.cancelUpload(id);
    if (result.ok || result.status === 404) await refresh(cdn, 'uploads');
    else toast.fail(messages.cancelFailed(baseName(path)), result);
  }

  return (
    <div className="stw-upload-notice">
      <CirclePause />
      <div>
        <p className="stw-truncate" title={path}>
          {path.slice(1)}
        </p>
        <p className="stw-muted stw-small">
          {messages.unfinishedUpload(Math.floor((100 * received) / size))}
        </p>
      </div>
      <Button
        size="small"
        aria-label={messages.cancelUpload(baseName(path))}
        // The second click of a double click would meet the next row, which has slid into place.
        onClick={({ detail }) => detail < 2 && cancel()}
      >
        {core.cancel}
      </Button>
    </div>
  );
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
