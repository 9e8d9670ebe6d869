import type { Entry } from '@stowage/api-client';
import { EntryMenu } from '../actions/entry-menu';
import { NewFolderDialog } from '../actions/new-folder-dialog';
import { UploadDialog } from '../uploads/upload-dialog';

/** What can be open above the list. */
export type Overlay =
  | { kind: 'menu'; entry: Entry; x: number; y: number }
  | { kind: 'new-folder' }
  | { kind: 'upload' };

interface OverlaysProps {
  overlay: Overlay;
  path: string;
  onNavigate(path: string): void;
  onClose(): void;
}

/** The one door to the menus and dialogs, which keeps them out of the first paint. */
export default function Overlays({ overlay, path, onNavigate, onClose }: OverlaysProps) {
  switch (overlay.kind) {
    case 'menu':
      return <EntryMenu {...overlay} onNavigate={onNavigate} onClose={onClose} />;
    case 'new-folder':
      return <NewFolderDialog folder={path} onClose={onClose} />;
    case 'upload':
      return <UploadDialog folder={path} onClose={onClose} />;
  }
}
