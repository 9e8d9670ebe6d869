import type { LeftOutOffer, UnfinishedUpload } from '@stowage/api-client';
import { baseName } from '@stowage/api-client/rules';
import {
  Button,
  IconButton,
  refresh,
  useCdn,
  useCoreMessages,
  useToast,
} from '@stowage/react-core';
import { CirclePause, EyeOff, X } from 'lucide-react';
import { useLazyMessages } from '../messages/lazy-messages';
import { labelledPath } from '../queries/labels';
import { useUnfinished } from './use-unfinished';
import { useUploadPrompts } from './use-upload-queue';

/** What dropped folders have left behind, and the large uploads that were broken off. */
export function UploadNotices() {
  const { offers } = useUploadPrompts();
  const unfinished = useUnfinished();
  if (offers.length + unfinished.length === 0) return null;
  return <NoticeList offers={offers} unfinished={unfinished} />;
}

interface NoticeListProps {
  offers: readonly LeftOutOffer[];
  unfinished: readonly UnfinishedUpload[];
}

export function NoticeList({ offers, unfinished }: NoticeListProps) {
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

function LeftOutNotice({ paths, onAnswer }: LeftOutOffer) {
  const messages = useLazyMessages();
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

function UnfinishedNotice({ upload }: { upload: UnfinishedUpload }) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useLazyMessages();
  const toast = useToast();
  const { id, path, size, received } = upload;
  const place = labelledPath(cdn, path);

  async function cancel() {
    const result = await cdn.client.files.cancelUpload(id);
    if (result.ok || result.status === 404) await refresh(cdn, 'uploads');
    else toast.fail(messages.cancelFailed(baseName(path)), result);
  }

  return (
    <div className="stw-upload-notice">
      <CirclePause />
      <div>
        <p className="stw-truncate" title={place}>
          {place.slice(1)}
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
