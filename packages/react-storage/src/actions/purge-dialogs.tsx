import { useActor, useCdn, useCdnQuery, useFormat } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useStorageMessages } from '../messages';
import type { Target } from './target';
import { useChange } from './use-change';
import { useLeaveTrash } from './use-leave-trash';

export function PurgeDialog({ target, onClose }: { target: Target; onClose(): void }) {
  const messages = useStorageMessages();
  const { purge } = useLeaveTrash();
  const { entry } = target;
  // The trash shows a folder that was never deleted too, for what was deleted in it.
  const live = useCdnQuery(
    ['files', 'live', entry?.path],
    (client, options) => client.files.get({ path: entry?.path ?? '/' }, options),
    { enabled: entry?.kind === 'folder', gcTime: 0, retry: false },
  );
  const warning =
    entry && live.data?.kind === 'folder'
      ? messages.purgeContentsWarning(entry.name)
      : messages.purgeWarning(messages.subject(target.count, entry?.name));
  return (
    <FormDialog
      danger
      title={messages.purge}
      description={live.isLoading ? undefined : warning}
      disabled={live.isLoading}
      submitLabel={messages.purge}
      onSubmit={async () => void (await purge(target))}
      onClose={onClose}
    />
  );
}

export function EmptyTrashDialog({ onClose }: { onClose(): void }) {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const { follow } = useChange();

  const format = useFormat();
  const trash = useActor({ staleTime: 0 }).data?.trash;
  const holds = trash && messages.trashHolds(trash.items, format.bytes(trash.bytes));

  async function empty() {
    await follow(files.purgeFolder('/'), {
      action: 'purge',
      selection: { listing: { path: '/', trash: true } },
      success: messages.trashEmptied,
      failure: messages.emptyTrashFailed,
      failures: { 404: messages.trashIsEmpty, server: messages.serverError },
    });
  }

  return (
    <FormDialog
      danger
      title={messages.emptyTrash}
      description={messages.emptyTrashWarning}
      submitLabel={messages.emptyTrash}
      onSubmit={empty}
      onClose={onClose}
    >
      {holds && <p>{holds}</p>}
    </FormDialog>
  );
}
