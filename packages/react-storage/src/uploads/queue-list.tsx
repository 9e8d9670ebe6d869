import { isFinished, type UploadItem } from '@stowage/api-client';
import { joinPath } from '@stowage/api-client/rules';
import { type Format, IconButton, useCdn, useErrorText, useFormat } from '@stowage/react-core';
import { ProgressBar } from '@stowage/react-core/controls';
import { RotateCw, X } from 'lucide-react';
import { type RefObject, useEffect, useMemo, useRef } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { labelledPath } from '../queries/labels';
import { useViewport } from '../ui/use-viewport';
import { canRetry, reasonOf } from './failures';
import { storedNameOf } from './stored-name';
import { useUploadActions } from './use-upload-queue';

const ITEM_HEIGHT = 52;
const OVERSCAN = 4;

const TONES = {
  pending: 'accent',
  uploading: 'accent',
  success: 'success',
  error: 'danger',
  cancelled: 'accent',
} as const;

interface QueueListProps {
  items: readonly UploadItem[];
  /** An item that is bound for any other folder names it. */
  folder: string;
}

export function QueueList({ items, folder }: QueueListProps) {
  const messages = useLazyMessages();
  const format = useFormat();
  const scroller = useRef<HTMLElement>(null);
  const { top, height } = useViewport(scroller, ITEM_HEIGHT);
  useFollowing(scroller, items);
  const first = Math.max(0, top / ITEM_HEIGHT - OVERSCAN);
  const drawn = items.slice(first, Math.ceil((top + height) / ITEM_HEIGHT) + OVERSCAN);

  return (
    <section
      ref={scroller}
      className="stw-queue-scroller"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      aria-label={messages.uploadQueue}
    >
      <ul style={{ height: items.length * ITEM_HEIGHT }}>
        {drawn.map((item, index) => (
          <li
            key={item.id}
            className="stw-queue-item"
            data-state={item.status}
            style={{ top: (first + index) * ITEM_HEIGHT, height: ITEM_HEIGHT }}
          >
            <QueueItem item={item} format={format} showFolder={item.folder !== folder} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Keeps the uploads under way in view, and then the first failure, until the user scrolls. */
function useFollowing(scroller: RefObject<HTMLElement | null>, items: readonly UploadItem[]) {
  const running = items.findIndex((item) => !isFinished(item));
  const index = running >= 0 ? running : items.findIndex(({ status }) => status === 'error');
  const leftAt = useRef(0);

  useEffect(() => {
    const element = scroller.current;
    if (index < 0 || element?.scrollTop !== leftAt.current) return;
    element.scrollTop = Math.max(0, index - 1) * ITEM_HEIGHT;
    leftAt.current = element.scrollTop;
  }, [scroller, index]);
}

interface QueueItemProps {
  item: UploadItem;
  format: Format;
  showFolder: boolean;
}

function QueueItem({ item, format, showFolder }: QueueItemProps) {
  const messages = useLazyMessages();
  const errorText = useErrorText();
  const { cancel, retry } = useUploadActions();
  const cdn = useCdn();
  const place = useMemo(() => labelledPath(cdn, item.folder), [cdn, item.folder]);
  const share = item.status === 'success' ? 1 : item.loaded / item.size || 0;
  const reason = item.status === 'error' ? reasonOf(item.error, messages, errorText) : undefined;
  const marker = {
    pending: messages.pending,
    uploading: item.isWaiting ? messages.waiting : messages.percent(Math.floor(100 * share)),
    success: messages.completed,
    error: messages.failed,
    cancelled: messages.cancelled,
  }[item.status];

  return (
    <>
      <span className="stw-truncate" title={joinPath(place, item.name)}>
        <bdi>{storedNameOf(item)}</bdi>
        {showFolder && <span className="stw-queue-folder stw-muted stw-small">{place}</span>}
      </span>
      <span className="stw-muted stw-small stw-figure">
        {messages.kilobytes(format.number(item.size / 1024, 2))}
      </span>
      <span className="stw-queue-marker stw-small stw-figure">{marker}</span>
      {item.status === 'error' ? (
        <span className="stw-queue-error stw-small stw-truncate" title={reason}>
          {reason}
        </span>
      ) : (
        <ProgressBar label={item.name} value={share} tone={TONES[item.status]} />
      )}
      {(!isFinished(item) || canRetry(item)) && (
        <IconButton
          size="small"
          label={(canRetry(item) ? messages.retryUpload : messages.cancelUpload)(item.name)}
          icon={canRetry(item) ? <RotateCw /> : <X />}
          onClick={() => (canRetry(item) ? retry : cancel)(item.id)}
        />
      )}
    </>
  );
}
