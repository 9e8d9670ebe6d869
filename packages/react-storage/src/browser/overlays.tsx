import { LoadFailure, lazyPart } from '@stowage/react-core';
import { useEffect } from 'react';
import { NewEntryDialog } from '../actions/new-entry-dialog';
import { EmptyTrashDialog, PurgeDialog } from '../actions/purge-dialogs';
import { RenameDialog } from '../actions/rename-dialog';
import { TargetMenu } from '../actions/target-menu';
import { MoveDialog } from '../moving/move-dialog';
import { PublishDialog } from '../moving/publish-dialog';
import { UploadDialog } from '../uploads/upload-dialog';
import { type Overlay, useBrowser } from './use-browser';
import { useStateWithin } from './use-state-within';

const EditorDialog = lazyPart(() => import('../editor/editor-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

/** The one door to the menus and dialogs, which keeps them out of the first paint. */
export default function Overlays({ overlay, onClose }: { overlay: Overlay; onClose(): void }) {
  const { folder, folderUuid, accept, allowed, grid } = useBrowser();
  // A dialog writes into the folder that it was opened in, though another may take that one's place.
  const [parent, setParent] = useStateWithin(overlay.kind, folderUuid);
  if (!parent && folderUuid) setParent(folderUuid);

  // Where whatever opened the overlay is gone, the focus would be left on the page's body.
  useEffect(
    () => () => {
      if (document.activeElement === document.body) grid.current?.focus({ preventScroll: true });
    },
    [grid],
  );

  switch (overlay.kind) {
    case 'menu':
      return <TargetMenu {...overlay} onClose={onClose} />;
    case 'new-file':
      return <NewEntryDialog kind="file" parent={parent} onClose={onClose} />;
    case 'new-folder':
      return <NewEntryDialog kind="folder" parent={parent} onClose={onClose} />;
    case 'upload':
      return <UploadDialog folder={folder} parent={parent} accept={accept} onClose={onClose} />;
    case 'rename':
      return <RenameDialog entry={overlay.entry} onClose={onClose} />;
    case 'editor':
      return (
        <EditorDialog
          file={overlay.file}
          newest={overlay.newest}
          readOnly={!allowed.change}
          onClose={onClose}
        />
      );
    case 'move':
      return <MoveDialog target={overlay.target} onClose={onClose} />;
    case 'publish':
      return <PublishDialog {...overlay} onClose={onClose} />;
    case 'purge':
      return <PurgeDialog target={overlay.target} onClose={onClose} />;
    case 'empty-trash':
      return <EmptyTrashDialog onClose={onClose} />;
  }
}
