import { createIdempotencyKey, type Entry } from '@stowage/api-client';
import { baseName, guessKind, joinPath } from '@stowage/api-client/rules';
import { Segmented, TextField, useCdn, useCoreMessages, useFeature } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import { useChange } from './use-change';

type Kind = Entry['kind'];

interface NewEntryDialogProps {
  kind: Kind;
  /** The uuid of the folder to make it in, where the server takes one. */
  parent: string | undefined;
  onClose(): void;
}

/** New Folder, or New File, which asks what a name without a dot is meant to be. */
export function NewEntryDialog({ kind, parent, onClose }: NewEntryDialogProps) {
  const { files } = useCdn().client;
  const core = useCoreMessages();
  const messages = useStorageMessages();
  const { scope } = useBrowser();
  const { follow } = useChange();
  const [text, setText] = useState('');
  const [chosenKind, setChosenKind] = useState<Kind>('folder');

  const name = text.trim();
  const isAmbiguous = kind === 'file' && name !== '' && guessKind(baseName(name)) === 'folder';
  // A basic server goes by the dot.
  const hasKinds = useFeature('entry');

  const entry = {
    parent,
    path: joinPath(parent ? '' : scope.path, name),
    kind: isAmbiguous ? chosenKind : kind,
  };
  // Create again, after a reply that was lost, is the same request.
  const [dialogKey] = useState(createIdempotencyKey);
  const create = () =>
    follow(files.create(entry, { idempotencyKey: dialogKey }), {
      action: 'create',
      selection: ({ uuid }) => ({ uuids: [uuid] }),
      loading: messages.creating,
      success: messages.created,
      failure: messages.error,
    });

  return (
    <FormDialog
      title={kind === 'file' ? messages.newFile : messages.newFolder}
      submitLabel={core.create}
      disabled={!baseName(name)}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField
        label={kind === 'file' ? messages.fileName : messages.folderName}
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
