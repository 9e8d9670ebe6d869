import type { Entry } from '@stowage/api-client';
import { Button, ErrorState, Spinner, useCdn, useCoreMessages } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useRef, useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { nameOf } from '../model/names';
import { onlyNameOf } from '../model/target';
import { useFolder } from '../queries/folders';
import { namesAlong } from '../queries/labels';
import { subfoldersQuery } from '../queries/subfolders';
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
  const cdn = useCdn();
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
      title={messages.moveTitle(messages.subject(context.count, onlyNameOf(context)))}
      submitLabel={messages.moveHere}
      disabled={!canMoveTo(destination, context)}
      onSubmit={() => onMove(destination)}
      onClose={onClose}
    >
      <div className="stw-destination">
        <Crumbs
          path={path}
          pathNames={namesAlong(cdn, path)}
          onNavigate={(to) => setDestination({ path: to })}
        />
        <div ref={list} className="stw-destination-folders" tabIndex={-1}>
          {isUploadOnly ? (
            <p className="stw-muted">{messages.uploadOnlyFolder}</p>
          ) : (
            <Subfolders key={path} path={path} page={0} isMoved={isMoved} onEnter={enter} />
          )}
        </div>
        <p className="stw-muted stw-small" role="status">
          {!mayMoveTo(destination, context) && messages.cannotMoveHere}
        </p>
      </div>
    </FormDialog>
  );
}

interface SubfoldersProps {
  path: string;
  page: number;
  isMoved(folder: Entry): boolean;
  onEnter(folder: Entry): void;
}

/** One page of folders and, once the user asks for it, the next. */
function Subfolders(props: SubfoldersProps) {
  const { path, page, isMoved, onEnter } = props;
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useLazyMessages();
  const { data, error, refetch } = useQuery(subfoldersQuery(cdn, path, page), cdn.queryClient);
  const [isContinued, setContinued] = useState(false);

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Spinner label={core.loading} />;
  const { folders, hasMore } = data;
  if (page === 0 && folders.length === 0) {
    return <p className="stw-muted">{messages.noSubfolders}</p>;
  }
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
          <span className="stw-truncate">{nameOf(folder)}</span>
          {folder.private && <PrivateMark label={messages.private} />}
          <ChevronRight />
        </button>
      ))}
      {hasMore && isContinued && <Subfolders {...props} page={page + 1} />}
      {hasMore && !isContinued && (
        <Button variant="ghost" onClick={() => setContinued(true)}>
          {messages.moreFolders}
        </Button>
      )}
    </>
  );
}
