import type { Entry } from '@stowage/api-client';
import { Button, ErrorState, Spinner, useCoreMessages } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { ChevronRight, Lock } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Target } from '../actions/target';
import { Breadcrumb } from '../browser/breadcrumb';
import { useBrowser } from '../browser/use-browser';
import { EntryIcon } from '../listing/entry-icon';
import { useFiles } from '../listing/use-files';
import { useStorageMessages } from '../messages';
import { canMoveTo } from './destinations';
import { type Destination, useMove } from './use-move';

export function MoveDialog({ target, onClose }: { target: Target; onClose(): void }) {
  const messages = useStorageMessages();
  const { scope, selection } = useBrowser();
  const move = useMove();
  const list = useRef<HTMLDivElement>(null);
  const [destination, setDestination] = useState<Destination>({ path: scope.path });
  const { path } = destination;

  const isMoved = (folder: Entry) =>
    target.entry
      ? folder.uuid === target.entry.uuid
      : (path === scope.path || 'uuids' in target.selection) && selection.has(folder);

  function enter(folder: Entry) {
    // The pressed button is about to go.
    list.current?.focus();
    setDestination(folder);
  }

  return (
    <FormDialog
      title={messages.moveTitle(messages.subject(target.count, target.entry?.name))}
      submitLabel={messages.moveHere}
      disabled={!canMoveTo(path, target, scope)}
      onSubmit={() => move(target, destination)}
      onClose={onClose}
    >
      <div className="stw-destination">
        <Breadcrumb path={path} onNavigate={(to) => setDestination({ path: to })} />
        <div ref={list} className="stw-destination-folders" tabIndex={-1}>
          <Subfolders path={path} isMoved={isMoved} onEnter={enter} />
        </div>
      </div>
    </FormDialog>
  );
}

interface SubfoldersProps {
  path: string;
  isMoved(folder: Entry): boolean;
  onEnter(folder: Entry): void;
}

function Subfolders({ path, isMoved, onEnter }: SubfoldersProps) {
  const core = useCoreMessages();
  const messages = useStorageMessages();
  const { entries, isLoading, error, hasMore, loadMore, refresh } = useFiles({ path });
  const folders = entries.filter(({ kind }) => kind === 'folder');

  if (isLoading) return <Spinner label={core.loading} />;
  if (error) return <ErrorState error={error} onRetry={refresh} />;
  if (folders.length === 0) return <p className="stw-muted">{messages.noSubfolders}</p>;
  return (
    <>
      {folders.map((folder) => (
        <button
          key={folder.uuid}
          type="button"
          className="stw-destination-folder"
          disabled={isMoved(folder)}
          onClick={() => onEnter(folder)}
        >
          <EntryIcon entry={folder} />
          <span className="stw-truncate">{folder.name}</span>
          {folder.private && (
            <Lock className="stw-entry-lock" role="img" aria-label={messages.private} />
          )}
          <ChevronRight />
        </button>
      ))}
      {hasMore && folders.length === entries.length && (
        <Button variant="ghost" onClick={loadMore}>
          {messages.moreFolders}
        </Button>
      )}
    </>
  );
}
