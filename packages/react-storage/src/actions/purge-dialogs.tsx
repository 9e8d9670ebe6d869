import { useCdn } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useStorageMessages } from '../messages';
import type { Target } from './target';
import { useChange } from './use-change';
import { useLeaveTrash } from './use-leave-trash';

export function PurgeDialog({ target, onClose }: { target: Target; onClose(): void }) {
  const messages = useStorageMessages();
  const leaveTrash = useLeaveTrash();
  return (
    <FormDialog
      danger
      title={messages.purge}
      description={messages.purgeWarning(messages.subject(target.count, target.entry?.name))}
      submitLabel={messages.purge}
      onSubmit={async () => void (await leaveTrash('purge', target))}
      onClose={onClose}
    />
  );
}

export function EmptyTrashDialog({ onClose }: { onClose(): void }) {
  const { files } = useCdn().client;
  const messages = useStorageMessages();
  const follow = useChange();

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
    />
  );
}
