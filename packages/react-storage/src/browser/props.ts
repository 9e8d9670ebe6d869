import type { Entry, FileEntry, Selection } from '@stowage/api-client';
import type { WidgetProps } from '@stowage/react-core';
import type { ReactNode } from 'react';
import type { Sorting } from '../listing/queries';
import type { SelectionProps } from '../selection/use-selection';
import type { PathProps } from './use-location';

export type FileView = 'list' | 'grid';

/** An item of your own in an entry's menu. */
export interface EntryAction {
  label: string;
  icon?: ReactNode;
  /** Draws it in red: for what destroys something. */
  danger?: boolean;
  onSelect(): void;
}

/** Something that the user has done to files. */
export interface FileActionEvent {
  action: 'create' | 'rename' | 'duplicate' | 'move' | 'trash' | 'restore' | 'purge' | 'undo';
  /** What it was done to. For `create` and `duplicate`, the new entry. */
  selection: Selection;
}

/** What `FileBrowser` and `FilePicker` both take. */
export interface BrowsingProps extends WidgetProps, PathProps {
  /** Rows or thumbnails. With it, the view changes only through `onViewChange`. */
  view?: FileView;
  /** Called when the user chooses the other view. */
  onViewChange?: (view: FileView) => void;
  /** The order. With it, the order changes only through `onSortingChange`. */
  sorting?: Sorting;
  /** Called when the user chooses another order. */
  onSortingChange?: (sorting: Sorting) => void;
  /** Rows or thumbnails, until the user chooses. `list` by default. */
  defaultView?: FileView;
  /** The order, until the user chooses. By name, ascending, by default. */
  defaultSorting?: Sorting;
  /** Hides every control that changes files. To enforce that, limit the token's permissions. */
  readOnly?: boolean;
  /** Shows how much of its quota the caller has used. By default, under a token that has one. */
  showQuota?: boolean;
  /** Called for each file whose upload has finished. */
  onUpload?: (file: FileEntry) => void;
}

export interface FileBrowserProps extends BrowsingProps, SelectionProps {
  /** Items to add to an entry's menu, outside the trash. */
  menuActions?: (entry: Entry) => readonly EntryAction[];
  /** Called for Enter or a double click on a file, in place of showing its details. */
  onOpen?: (file: FileEntry) => void;
  /** Called once the server has accepted a change that the user made to the tree. */
  onAction?: (event: FileActionEvent) => void;
}
