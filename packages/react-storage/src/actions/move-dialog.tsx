import type { Entry } from '@stowage/api-client';
import { Button, ErrorState, Spinner, useCoreMessages } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { ChevronRight } from 'lucide-react';
import { useRef, useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { onlyEntryOf } from '../model/target';
import { useFolder } from '../queries/folders';
import { useFiles } from '../queries/use-files';
import type { Destination, RunContext } from '../tables/file-action';
import { Crumbs } from '../ui/crumbs';
import { EntryIcon, PrivateMark } from '../ui/entry-icon';
import { canMoveTo, mayMoveTo } from './destinations';
import type { Kit } from './kit';
import { moveTo } from './move';

interface MoveDialogProps {
  context: RunContext;
  onMove(destination: Destination): Promise<boolean>;
  onClose(): void;
}

/** Moves rows to where they were dropped, or else asks where to. */
export function move(context: RunContext, kit: Kit): unknown {
  const onMove = (destination: Destination) => moveTo(context, kit, destination);
  if (context.destination) return onMove(context.destination);
  void context.openDialog(({ close }) => (
    <MoveDialog context={context} onMove={onMove} onClose={close} />
  ));
}

function MoveDialog({ context, onMove, onClose }: MoveDialogProps) {
  const messages = useLazyMessages();
  const list = useRef<HTMLDivElement>(null);
  const [chosen, setDestination] = useState<Destination>({ path: context.folder });
  const { path } = chosen;
  // A crumb has only a path.
  const { folder } = useFolder(path, !chosen.canInside);
  const destination = { canInside: folder?.canInside, ...chosen };
  const isUploadOnly =
    chosen.canInside?.includes('files:write') && !chosen.canInside.includes('files:read');
  const { selection } = context;

  const isMoved = ({ uuid }: Entry) =>
    'uuids' in selection
      ? selection.uuids.includes(uuid)
      : path === context.folder && !selection.except?.includes(uuid);

  function enter(folder: Entry) {
    // The pressed button is about to go.
    list.current?.focus();
    setDestination(folder);
  }

  return (
    <FormDialog
      title={messages.moveTitle(messages.subject(context.count, onlyEntryOf(context)?.name))}
      submitLabel={messages.moveHere}
      disabled={!canMoveTo(destination, context)}
      onSubmit={() => onMove(destination)}
      onClose={onClose}
    >
      <div className="stw-destination">
        <Crumbs path={path} onNavigate={(to) => setDestination({ path: to })} />
        <div ref={list} className="stw-destination-folders" tabIndex={-1}>
          {isUploadOnly ? (
            <p className="stw-muted">{messages.uploadOnlyFolder}</p>
          ) : (
            <Subfolders path={path} isMoved={isMoved} onEnter={enter} />
          )}
        </div>
        <p className="stw-muted stw-small" aria-live="polite">
          {!mayMoveTo(destination, context) && messages.cannotMoveHere}
        </p>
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
  const messages = useLazyMessages();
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
          {folder.private && <PrivateMark label={messages.private} />}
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
