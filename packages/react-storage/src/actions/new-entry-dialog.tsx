import { createIdempotencyKey, type Entry } from '@stowage/api-client';
import { baseName, guessKind, joinPath } from '@stowage/api-client/rules';
import { useCoreMessages, useFeature } from '@stowage/react-core';
import { Segmented, TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';
import { usePinnedFolder } from './use-pinned-folder';

type Kind = Entry['kind'];

interface NewEntryDialogProps {
  kind: Kind;
  /** False if the host has taken New Folder away. */
  canMakeFolders: boolean;
  onCreate(entry: { parent?: string; path: string; kind: Kind }): Promise<boolean>;
  onClose(): void;
}

export function create(context: RunContext, { messages }: Kit, kind: Kind = 'file'): void {
  // Create again, after a reply that was lost, is the same request.
  const idempotencyKey = createIdempotencyKey();
  const onCreate: NewEntryDialogProps['onCreate'] = (entry) =>
    followChange(context, context.client.files.create(entry, { idempotencyKey }), {
      action: 'create',
      selection: ({ uuid }) => ({ uuids: [uuid] }),
      loading: messages.creating,
      success: messages.created,
      failure: messages.error,
    });
  const canMakeFolders = context.actions.some(
    ({ id, disabled }) => id === 'createFolder' && !disabled,
  );
  void context.openDialog(({ close }) => (
    <NewEntryDialog
      kind={kind}
      canMakeFolders={canMakeFolders}
      onCreate={onCreate}
      onClose={close}
    />
  ));
}

/** New Folder, or New File, which asks what a name without a dot is meant to be. */
function NewEntryDialog({ kind, canMakeFolders, onCreate, onClose }: NewEntryDialogProps) {
  const core = useCoreMessages();
  const messages = useLazyMessages();
  const folder = usePinnedFolder();
  const [text, setText] = useState('');
  const [chosenKind, setChosenKind] = useState<Kind>('folder');

  const name = text.trim();
  const isAmbiguous =
    canMakeFolders && kind === 'file' && name !== '' && guessKind(baseName(name)) === 'folder';
  const isRefused = !canMakeFolders && name.includes('/');
  // A basic server goes by the dot.
  const hasKinds = useFeature('entry');

  const entry = {
    parent: folder.uuid,
    path: joinPath(folder.uuid ? '' : folder.path, name),
    kind: isAmbiguous ? chosenKind : kind,
  };

  return (
    <FormDialog
      title={kind === 'file' ? messages.newFile : messages.newFolder}
      submitLabel={core.create}
      disabled={!baseName(name) || isRefused}
      onSubmit={() => onCreate(entry)}
      onClose={onClose}
    >
      <TextField
        label={kind === 'file' ? messages.fileName : messages.folderName}
        error={isRefused ? messages.noSlashes : undefined}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {isAmbiguous && hasKinds && (
        <div className="stw-kind-choice">
          <span className="stw-muted">{messages.createAs}</span>
          <Segmented<Kind>
            label={messages.createAs}
            options={[
              { value: 'folder', label: messages.folder },
              { value: 'file', label: messages.file },
            ]}
            value={chosenKind}
            onChange={setChosenKind}
          />
        </div>
      )}
    </FormDialog>
  );
}
