// The tables of the file browser, as a host without React sees them.
import type { CdnClient, Entry, FilePermission, Permission, Selection } from '@stowage/api-client';

/** Text, or a DOM node. */
export type Content = string | number | Node | null | undefined | false;

/** Takes the built-in table, and returns the one to use. */
export type Shaper<Item> = (builtIn: readonly Item[]) => readonly Item[];

/** One column of the list. A built-in one can be kept, moved or dropped, and its `cell` is opaque. */
export interface Column {
  id: string;
  header: Content;
  /** If it throws, only that cell is lost. */
  cell(entry: Entry): Content;
  /** In pixels, 120 by default. With `fill`, it takes the room that the others leave. */
  width?: number | 'fill';
  align?: 'start' | 'end';
  /** The list's width, in pixels, under which it gives way. */
  hideBelow?: number;
  /** Shows it in the grid's tiles too. */
  inTile?: boolean;
}

/** One thing that can be done. */
export interface Action {
  id: string;
  label: string;
  /** It is copied to each place that shows it. */
  icon?: Content;
  /** Such as `F2` or `Mod+S`. */
  keys?: string | readonly string[];
  danger?: boolean;
  /** `menu` and `selection` by default. */
  in?: readonly ('menu' | 'selection' | 'toolbar' | 'background')[];
  /** The permission that it needs on each row. */
  needs?: FilePermission;
  when?(context: ActionContext): boolean;
  /** When a promise that it returns has settled, the list is fetched again. */
  run(context: RunContext): unknown;
}

export interface ActionContext {
  /** The chosen rows that are loaded. After Select all, only `selection` and `count` cover the rest. */
  entries: readonly Entry[];
  selection: Selection;
  count: number;
  folder: string;
  inTrash: boolean;
  can(permission: Permission): boolean;
  client: CdnClient;
}

export interface RunContext extends ActionContext {
  confirm(question: string): Promise<boolean>;
  toast: { show(toast: { type: 'success' | 'error' | 'info'; title: string }): string };
  offerUndo(offer: { title: string; undo(): unknown }): void;
}

/** One section of the details panel. */
export interface Section {
  id: string;
  title?: string;
  when?(entry: Entry): boolean;
  content(entry: Entry): Content;
}
