import type { Result } from '@stowage/api-client';
import { useActor, useCdnQuery, useFormat } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useLazyMessages } from '../messages/lazy-messages';
import { nameOf } from '../model/names';
import { onlyEntryOf, onlyNameOf, type Target, takesAllVersions } from '../model/target';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';

interface Submitting {
  onSubmit(): Promise<unknown>;
  onClose(): void;
}

export function purge(context: RunContext, { messages }: Kit): void {
  const server = messages.serverError;
  const wordings = {
    file: {
      success: messages.filePurged,
      failure: messages.purgeFileFailed,
      failures: { 404: messages.fileNotInTrash, server },
    },
    folder: {
      success: messages.folderPurged,
      failure: messages.purgeFolderFailed,
      failures: { 404: messages.folderNotInTrash, server },
    },
    many: { success: messages.itemsPurged(context.count), failure: messages.purgeItemsFailed },
  };
  async function submit() {
    const wording = wordings[onlyEntryOf(context)?.kind ?? 'many'];
    await followChange(context, callPurge(context), { ...wording, action: 'purge' });
  }
  void context.openDialog(({ close }) => (
    <PurgeDialog target={context} onSubmit={submit} onClose={close} />
  ));
}

function callPurge(context: RunContext): Promise<Result<unknown>> {
  const { files } = context.client;
  const entry = onlyEntryOf(context);
  if (!entry) return files.bulk({ action: 'purge', selection: context.selection });
  if (entry.kind === 'folder') return files.purgeFolder(entry.path);
  return files.purge({ uuid: entry.uuid, all: takesAllVersions(context) });
}

function PurgeDialog({ target, ...handlers }: Submitting & { target: Target }) {
  const messages = useLazyMessages();
  const entry = onlyEntryOf(target);
  // The trash shows a folder that was never deleted too, for what was deleted in it.
  const live = useCdnQuery(
    ['files', 'live', entry?.path],
    (client, options) => client.files.get({ path: entry?.path ?? '/' }, options),
    { enabled: entry?.kind === 'folder', gcTime: 0, retry: false },
  );
  const warning =
    entry && live.data?.kind === 'folder'
      ? messages.purgeContentsWarning(nameOf(entry))
      : messages.purgeWarning(messages.subject(target.count, onlyNameOf(target)));
  return (
    <FormDialog
      danger
      title={messages.purge}
      description={live.isLoading ? undefined : warning}
      disabled={live.isLoading}
      submitLabel={messages.purge}
      {...handlers}
    />
  );
}

export function emptyTrash(context: RunContext, { messages }: Kit): void {
  async function submit() {
    await followChange(context, context.client.files.purgeFolder('/'), {
      action: 'purge',
      selection: () => ({ listing: { path: '/', trash: true } }),
      success: messages.trashEmptied,
      failure: messages.emptyTrashFailed,
      failures: { 404: messages.trashIsEmpty, server: messages.serverError },
    });
  }
  void context.openDialog(({ close }) => <EmptyTrashDialog onSubmit={submit} onClose={close} />);
}

function EmptyTrashDialog(handlers: Submitting) {
  const messages = useLazyMessages();
  const format = useFormat();
  const trash = useActor({ staleTime: 0 }).data?.trash;
  const holds = trash && messages.trashHolds(trash.items, format.bytes(trash.bytes));

  return (
    <FormDialog
      danger
      title={messages.emptyTrash}
      description={messages.emptyTrashWarning}
      submitLabel={messages.emptyTrash}
      {...handlers}
    >
      {holds && <p>{holds}</p>}
    </FormDialog>
  );
}
