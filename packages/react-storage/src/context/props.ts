import type { ConflictPolicy, Entry, FileEntry } from '@stowage/api-client';
import type { WidgetProps } from '@stowage/react-core';
import type { ReactNode } from 'react';
import type { SelectionOptions, StateOptions } from '../model/options';
import type { DetailsSection } from '../tables/details-section';
import type { FileAction, FileActionEvent } from '../tables/file-action';
import type { FileColumn } from '../tables/file-column';
import type { Shaper } from '../tables/shaping';
import type { Icons } from '../ui/icons';

/** An item of your own in an entry's menu. */
export interface EntryAction {
  /** Its text. */
  label: string;
  /** Drawn before the label. */
  icon?: ReactNode;
  /** Draws it in red: for what destroys something. */
  danger?: boolean;
  /** Called when it is chosen. */
  onSelect(): void;
}

/** What `FileBrowser`, `FilePicker` and `Root` all take. */
export interface BrowsingProps extends WidgetProps, StateOptions {
  /** Takes the built-in columns, and returns those to show. */
  columns?: Shaper<FileColumn>;
  /** Takes the built-in actions, and returns those to offer. */
  actions?: Shaper<FileAction>;
  /** Replaces icons, by an action's id or a kind of file. `null` removes one. */
  icons?: Icons;
  /** Hides every control that changes files. To enforce that, limit the token's permissions. */
  readOnly?: boolean;
  /** Shows how much of its quota the caller has used. By default, under a token that has one. */
  showQuota?: boolean;
  /** Shows the folders as a tree beside the list, where the widget is 900 px wide or more. */
  showTree?: boolean;
  /** What to do when an upload's name is taken. By default the user is asked. */
  onConflict?: ConflictPolicy;
  /** Called for each file whose upload has finished. */
  onUpload?: (file: FileEntry) => void;
}

export interface FileBrowserProps extends BrowsingProps, SelectionOptions {
  /** Takes the built-in sections of the details panel, and returns those to show. */
  details?: Shaper<DetailsSection>;
  /** The only types that can be uploaded, as on a file input: `image/*,.pdf`, or a list. */
  accept?: string | readonly string[];
  /** Items to add to an entry's menu, outside the trash. A short way to `actions`. */
  menuActions?: (entry: Entry) => readonly EntryAction[];
  /** Called for Enter or a double click on a file, in place of showing its details. */
  onOpen?: (file: FileEntry) => void;
  /** Opens a file with one click or tap, like a folder. Its checkbox still selects it. */
  openOnClick?: boolean;
  /** Called once the server has accepted a change that the user made to the tree. */
  onAction?: (event: FileActionEvent) => void;
}

export function typesOf(accept: FileBrowserProps['accept'] = []): string[] {
  const types = typeof accept === 'string' ? accept.split(',') : accept;
  return types.map((type) => type.trim()).filter(Boolean);
}
