import type { CdnClient, Entry, FilePermission, Permission, Selection } from '@stowage/api-client';
import type { Toasts } from '@stowage/react-core';
import type { ReactNode } from 'react';
import type { FileBrowserState } from '../model/store';
import type { Target } from '../model/target';

/** A row's menu, the selection's bar, the toolbar, or the menu of the list's empty space. */
export type ActionPlace = 'menu' | 'selection' | 'toolbar' | 'background';

/** One thing that can be done. Every menu, bar, key and drag runs one of these. */
export interface FileAction {
  /** Unique in the table. */
  id: string;
  /** Its text in menus and on buttons. */
  label: string;
  /** Another text for some rows, such as View in place of Edit. */
  labelFor?(context: ActionContext): string | undefined;
  /** Drawn before the label. */
  icon?: ReactNode;
  /** Keys that run it while the list has the focus, such as `F2` or `Mod+S`. `Mod` is Ctrl or Cmd. */
  keys?: string | readonly string[];
  /** Draws it in red, and last in a menu: for what destroys something. */
  danger?: boolean;
  /** Where it is offered. `menu` and `selection` by default. */
  in?: readonly ActionPlace[];
  /** In a menu, actions of one group stand together, with a line between two groups. */
  group?: string;
  /** How its button looks in the toolbar. An `icon` button has its label as a tooltip. */
  look?: 'primary' | 'icon';
  /** Makes its button a toggle, which is on or off. */
  pressed?: boolean;
  /** Shows its button, but keeps it from being run. */
  disabled?: boolean;
  /**
   * The permission that it needs on each row. It is not offered where grants or locks keep it from
   * every row. Where they keep it from some, the user is told how many, and `run` gets the rest.
   */
  needs?: FilePermission;
  /** Whether it applies. Always, by default. */
  when?(context: ActionContext): boolean;
  /** Does it. When a promise that it returns has settled, the list is fetched again. */
  run(context: RunContext): unknown;
}

/** What an action is asked about: some rows, or none, in a folder. */
export interface ActionContext extends Target {
  /** The path of the folder that is shown. */
  folder: string;
  /** Whether the trash is shown. */
  inTrash: boolean;
  /** Whether the caller has a permission anywhere. Under `readOnly` it has none that changes anything. */
  can(permission: Permission): boolean;
  /** Whether it has one on what lies in a folder: by default `destination`, or else the open one. */
  canIn(permission: FilePermission, folder?: Destination): boolean;
  /** The provider's client. */
  client: CdnClient;
  /** How the action is reached: from a place, by a key, or by a click on a row or a drop. */
  via: ActionPlace | 'key' | 'pointer';
  /** The browser's present state, and the functions that change it. */
  readonly browser: FileBrowserState;
  /** For `move` and `upload`, the folder that rows or files were dropped on. */
  destination?: Destination;
  /** For `upload`, the files and folders that were dropped or pasted. */
  files?: readonly (File | FileSystemDirectoryEntry)[];
}

/** A folder. Name it by its uuid where that is known, since the path may be another's by now. */
export interface Destination {
  /** Where it was when it was listed. */
  path: string;
  /** Left out for a folder that is known only by its path. */
  uuid?: string;
  /** The caller's permissions on what lies in it. Where they aren't known, the server decides. */
  canInside?: readonly FilePermission[];
}

/** What an action can do besides calling the server. */
export interface RunContext extends ActionContext {
  /** Asks a question, and resolves to whether the user agreed. */
  confirm(question: string | Confirmation): Promise<boolean>;
  /** Shows what `render` gives until it calls `close`, and resolves to the value given to that. */
  openDialog<Result = void>(
    render: (dialog: DialogControls<Result>) => ReactNode,
  ): Promise<Result | undefined>;
  /** Shows toasts, in the provider's toaster or through its `onToast`. */
  toast: Toasts;
  /** Says that a change is done, with an Undo button. Until the next change, Ctrl+Z undoes it too. */
  offerUndo(offer: UndoOffer): void;
  /** Fetches the list again now, as after a change in a dialog that stays open. */
  refresh(): void;
  /** The whole table, as the host has shaped it. */
  actions: readonly FileAction[];
  /** Another action of the table, if it is there and applies to an entry: for a button in a dialog. */
  actionFor(id: string, entry: Entry): OfferedAction | undefined;
  /** Tells `onAction` of a change, and drops the selection unless the user has made another. */
  report(event: FileActionEvent): void;
}

/** An action that applies to some rows, and is bound to them. */
export interface OfferedAction extends Omit<FileAction, 'when' | 'run'> {
  /** Runs it. */
  run(): void;
}

export interface DialogControls<Result> {
  /** Removes the dialog. */
  close(result?: Result): void;
}

export interface Confirmation {
  /** The question. */
  title: string;
  /** What follows from agreeing. */
  description?: string;
  /** The button that agrees. The action's own label by default. */
  confirmLabel?: string;
  /** Draws that button in red. As the action's own `danger` by default. */
  danger?: boolean;
}

export interface UndoOffer {
  /** The toast's title. */
  title: string;
  /** A line under it. */
  description?: string;
  /** A toast that is showing already, for this one to replace. */
  id?: string;
  /** Takes the change back. The list is fetched again afterwards. */
  undo(): unknown;
}

/** Something that the user has done to files. */
export interface FileActionEvent {
  /** What was done. */
  action:
    | 'create'
    | 'rename'
    | 'duplicate'
    | 'move'
    | 'copy'
    | 'trash'
    | 'restore'
    | 'purge'
    | 'tag'
    | 'approve'
    | 'reject'
    | 'undo';
  /** What it was done to. For `create` and `duplicate`, the new entry; for `copy`, the originals. */
  selection: Selection;
}

const DEFAULT_PLACES: readonly ActionPlace[] = ['menu', 'selection'];

export function isPlacedIn(place: ActionPlace, action: FileAction): boolean {
  return (action.in ?? DEFAULT_PLACES).includes(place);
}

export function isEnabled(action: OfferedAction | undefined): action is OfferedAction {
  return action !== undefined && !action.disabled;
}
