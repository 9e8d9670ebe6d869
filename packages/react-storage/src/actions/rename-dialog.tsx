import type { Entry, FileEntry } from '@stowage/api-client';
import { joinPath, nameProblem, parentPath, splitExtension } from '@stowage/api-client/rules';
import { Button, useCoreMessages, useErrorText } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { Dialog } from '@stowage/react-core/dialog';
import { useCallback, useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { onlyEntryOf, takesAllVersions } from '../model/target';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';

interface RenameDialogProps {
  entry: Entry;
  /** Whether the row stands for every version of its file. */
  isStacked: boolean;
  onRename(name: string, all: boolean): Promise<boolean>;
  onClose(): void;
}

export function rename(context: RunContext, kit: Kit): void {
  const entry = onlyEntryOf(context);
  if (!entry) return;
  void context.openDialog(({ close }) => (
    <RenameDialog
      entry={entry}
      isStacked={takesAllVersions(context)}
      onRename={(name, all) => renameEntry(context, kit, entry, { name, all })}
      onClose={close}
    />
  ));
}

/** For a file, Save renames one version and Save All every one. Enter takes what the row stands for. */
function RenameDialog({ entry, isStacked, onRename, onClose }: RenameDialogProps) {
  const core = useCoreMessages();
  const messages = useLazyMessages();
  const errorText = useErrorText();
  const [text, setText] = useState(entry.name);
  const [saving, setSaving] = useState<{ all: boolean }>();

  const isFile = entry.kind === 'file';
  const allByDefault = isFile && isStacked;
  const name = text.trim();
  const problem = nameProblem(name);

  const hint = isFile
    ? entry.version > 1 && messages.saveAllHint(entry.version)
    : entry.label && messages.labelStays(entry.label);

  // Typing replaces the name and keeps the extension.
  const stem = isFile ? splitExtension(entry.name)[0] : entry.name;
  const selectStem = useCallback(
    (input: HTMLInputElement | null) => {
      // After the dialog has focused the field, which selects all of it.
      const select = () => queueMicrotask(() => input?.setSelectionRange(0, stem.length));
      input?.addEventListener('focus', select, { once: true });
    },
    [stem],
  );

  async function save(all: boolean) {
    if (problem || saving) return;
    setSaving({ all });
    if (text === entry.name || (await onRename(name, all))) onClose();
    else setSaving(undefined);
  }

  const saveButton = (label: string, all: boolean) => (
    <Button
      {...(all === allByDefault
        ? { type: 'submit', variant: 'primary' }
        : { onClick: () => save(all) })}
      busy={saving?.all === all}
      disabled={problem !== null}
    >
      {label}
    </Button>
  );

  return (
    <Dialog
      title={isFile ? messages.renameFile : messages.renameFolder}
      description={isFile ? messages.renameFileHint : messages.renameFolderHint}
      onSubmit={() => save(allByDefault)}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{core.cancel}</Button>
          {saveButton(messages.saveName, false)}
          {isFile && saveButton(messages.saveAll, true)}
        </>
      }
    >
      <TextField
        ref={selectStem}
        label={isFile ? messages.fileName : messages.folderName}
        hint={hint}
        error={name && problem ? errorText(problem) : null}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Dialog>
  );
}

function renameEntry(
  context: RunContext,
  { messages, supports }: Kit,
  entry: Entry,
  { name, all }: { name: string; all: boolean },
): Promise<boolean> {
  const { files } = context.client;
  const server = messages.serverError;
  const { uuid, path, kind } = entry;
  const wording =
    kind === 'file'
      ? {
          success: messages.fileRenamed,
          failure: messages.renameFileFailed,
          failures: { 409: messages.renameFileTaken, server },
        }
      : {
          success: messages.folderRenamed,
          failure: messages.renameFolderFailed,
          failures: { 409: messages.renameFolderTaken, server },
        };

  async function call() {
    if (supports('rename') !== false) return files.rename({ uuid, name, all });
    const newPath = joinPath(parentPath(path), name);
    return kind === 'file'
      ? files.move({ uuid, newPath, all })
      : files.moveFolder({ oldPath: path, newPath });
  }

  /** Renaming one version of several leaves the others where they were. */
  let left: FileEntry | undefined;
  async function callAndLookBack() {
    const versions = kind === 'file' && !all ? await files.versions(uuid) : undefined;
    if (versions?.ok) left = versions.data.find((version) => version.uuid !== uuid);
    return call();
  }

  return followChange(context, callAndLookBack(), {
    ...wording,
    action: 'rename',
    selection: () => ({ uuids: [uuid], all }),
    detail: () => ({ description: left && messages.versionLeft(left.name, left.version) }),
  });
}
