import { createIdempotencyKey, type Entry, type NewShare } from '@stowage/api-client';
import { PERMISSION_OF_MODE, SHARE_MODES } from '@stowage/api-client/rules';
import { Button, ErrorState, Skeleton, useCdn, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { useShareMessages } from '../messages/use-share-messages';
import { nameOf } from '../model/names';
import { blankDraft, type Draft, ShareFields, termsOf } from './share-fields';
import { ShareRows } from './share-rows';
import { refreshShares, useShares } from './use-shares';

/** An entry's links. It opens with the form for a new one where there is none yet. */
export default function ShareDialog({ entry, onClose }: { entry: Entry; onClose(): void }) {
  const cdn = useCdn();
  const messages = useShareMessages();
  const toast = useToast();
  const shares = useShares(entry.id);
  const modes = SHARE_MODES.filter((mode) =>
    entry.kind === 'file' ? mode === 'view' : entry.canInside.includes(PERMISSION_OF_MODE[mode]),
  );
  const blank = blankDraft(modes[0] ?? 'view');
  const [edited, setEdited] = useState<Draft>();
  const [isBusy, setBusy] = useState(false);
  const draft = edited ?? (shares.data?.length === 0 ? blank : undefined);
  /** Trying an unchanged draft again, after a reply that was lost, makes no second link. */
  const attempt = useRef<{ share: NewShare; idempotencyKey: string }>(undefined);

  function edit(next: Draft | undefined) {
    attempt.current = undefined;
    setEdited(next);
  }

  async function create() {
    if (!draft || isBusy) return;
    attempt.current ??= {
      share: { id: entry.id, ...termsOf(draft) },
      idempotencyKey: createIdempotencyKey(),
    };
    const { share, idempotencyKey } = attempt.current;
    setBusy(true);
    const result = await cdn.client.shares.create(share, { idempotencyKey });
    if (result.ok) {
      await refreshShares(cdn);
      edit(undefined);
    } else toast.fail(messages.shareFailed, result);
    setBusy(false);
  }

  return (
    <Dialog
      size="medium"
      title={messages.shareTitle(nameOf(entry))}
      description={messages.shareHint}
      onSubmit={create}
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => onClose()}>{messages.done}</Button>
          {/* One button, so that it keeps the focus when the form comes and goes. */}
          <Button
            type={draft ? 'submit' : 'button'}
            variant={draft ? 'primary' : 'secondary'}
            icon={!draft && <Plus />}
            busy={isBusy}
            onClick={(event) => {
              if (draft) return;
              event.preventDefault();
              edit(blank);
            }}
          >
            {draft ? messages.shareCreate : messages.shareNew}
          </Button>
        </>
      }
    >
      {draft && (
        <ShareFields
          modes={modes}
          draft={draft}
          onChange={(change) => edit({ ...draft, ...change })}
        />
      )}
      {shares.isPending && <Skeleton height={72} />}
      {shares.isLoadingError && <ErrorState error={shares.error} onRetry={shares.refetch} />}
      {!!shares.data?.length && <ShareRows shares={shares} />}
    </Dialog>
  );
}
