import type { Entry, FileEntry } from '@stowage/api-client';
import { useCdn, useCopy, useFeature } from '@stowage/react-core';
import {
  Copy,
  CopyPlus,
  Download,
  FileCode,
  FolderInput,
  FolderOpen,
  Info,
  Link,
  Pencil,
  Trash2,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { EntryAction } from '../browser/props';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import { atMostOnce } from './at-most-once';
import type { Target } from './target';
import { useChange } from './use-change';
import { useDownload, useDownloadZip } from './use-download';
import { useLeaveTrash } from './use-leave-trash';
import { useTrash } from './use-trash';

/** All that can be done to some rows. Each is a list of one command, or empty where it can't be. */
export function useCommands(target: Target) {
  const { client } = useCdn();
  const messages = useStorageMessages();
  const { scope, allowed, navigate, setOverlay, showDetails, menuActions } = useBrowser();
  const copy = useCopy();
  const { follow } = useChange();
  const download = useDownload();
  const downloadZip = useDownloadZip();
  const trash = useTrash();
  const { restore } = useLeaveTrash();
  const canZip = useFeature('zip');

  const live = !scope.trash && target;
  const trashed = scope.trash && target;
  const entry = scope.trash ? undefined : target.entry;
  const file = entry?.kind === 'file' ? entry : undefined;
  const folder = target.entry?.kind === 'folder' && target.entry;

  const duplicate = ({ uuid }: FileEntry) =>
    follow(
      atMostOnce(client, `duplicate ${uuid}`, (options) => client.files.duplicate(uuid, options)),
      {
        action: 'duplicate',
        selection: (made: Entry) => ({ uuids: [made.uuid] }),
        success: messages.fileDuplicated,
        failure: messages.duplicateFailed,
      },
    );

  return {
    open: command(folder, messages.open, <FolderOpen />, ({ path }) => navigate(path)),
    details: command(entry, messages.showDetails, <Info />, showDetails),
    rename: command(allowed.change && entry, messages.rename, <Pencil />, (entry) =>
      setOverlay({ kind: 'rename', entry }),
    ),
    edit: command(file, allowed.change ? messages.edit : messages.view, <FileCode />, (file) =>
      setOverlay({ kind: 'editor', file, newest: scope.stacked }),
    ),
    download: command(file ?? (canZip && live), messages.download, <Download />, () =>
      file ? download(file) : downloadZip(target),
    ),
    copyUrl: command(file?.latestUrl, messages.copyUrl, <Link />, copy),
    copyUuid: command(entry, messages.copyUuid, <Copy />, ({ uuid }) => copy(uuid)),
    duplicate: command(allowed.change && file, messages.duplicate, <CopyPlus />, duplicate),
    move: command(allowed.change, messages.move, <FolderInput />, () =>
      setOverlay({ kind: 'move', target }),
    ),
    hosts: (entry && menuActions?.(entry)) || [],
    trash: dangerous(command(allowed.delete && live, messages.delete, <Trash2 />, trash)),
    restore: command(allowed.delete && trashed, messages.restore, <Undo2 />, () => restore(target)),
    purge: dangerous(
      command(allowed.purge && trashed, messages.purge, <Trash2 />, () =>
        setOverlay({ kind: 'purge', target }),
      ),
    ),
  };
}

function command<Subject>(
  subject: Subject | false | null | undefined,
  label: string,
  icon: ReactNode,
  run: (subject: Subject) => unknown,
): EntryAction[] {
  return subject ? [{ label, icon, onSelect: () => run(subject) }] : [];
}

function dangerous(commands: EntryAction[]): EntryAction[] {
  return commands.map((command) => ({ ...command, danger: true }));
}
