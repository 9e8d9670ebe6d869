import type { Entry, FileEntry, Permission } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { useActor } from '@stowage/react-core';
import { createContext, useContext, useRef, useState } from 'react';
import type { Target } from '../actions/target';
import { type Sorting, useFirstPage } from '../listing/queries';
import { type SelectionRules, useSelection } from '../selection/use-selection';
import { useUploadListener } from '../uploads/use-uploads';
import type { FileBrowserProps } from './props';
import { useLocation } from './use-location';
import { useStateWithin } from './use-state-within';

export interface Point {
  x: number;
  y: number;
}

/** What can be open above the list. */
export type Overlay =
  | { kind: 'menu'; target: Target; point: Point }
  | { kind: 'new-file' | 'new-folder' | 'upload' | 'empty-trash' }
  | { kind: 'rename'; entry: Entry }
  | { kind: 'editor'; file: FileEntry }
  | { kind: 'move' | 'purge'; target: Target }
  | { kind: 'publish'; target: Target; destination: string };

type Browser = ReturnType<typeof useBrowserState>;

export const BrowserContext = createContext<Browser | null>(null);

/** The state that the parts of one widget share. */
export function useBrowser(): Browser {
  const browser = useContext(BrowserContext);
  if (!browser) throw new Error('This part must be used inside a FileBrowser or a FilePicker.');
  return browser;
}

/** With `picking`, the widget chooses and uploads files, and does nothing else to them. */
export function useBrowserState(props: FileBrowserProps, picking?: SelectionRules) {
  const { data: actor } = useActor();
  const location = useLocation(props);
  const [view, setView] = useState(props.defaultView ?? 'list');
  const [sorting, setSorting] = useState<Sorting>(
    props.defaultSorting ?? { sort: 'name', order: 'asc' },
  );
  const [overlay, setOverlay] = useState<Overlay>();
  const [details, setDetails] = useStateWithin<Entry | undefined>(location.scope, undefined);
  const grid = useRef<HTMLDivElement>(null);
  const undoLast = useRef<(() => void) | undefined>(undefined);
  const drag = useRef<{ target: Target; type: string } | undefined>(undefined);

  const query = { ...location.scope, ...sorting };
  const firstPage = useFirstPage(query);
  const selection = useSelection(location.scope, firstPage.data, picking, {
    ...props,
    onSelectionChange(selected, entries) {
      if (details && entries.length === 1) setDetails(entries[0]);
      props.onSelectionChange?.(selected, entries);
    },
  });
  useUploadListener(props.onUpload);

  // What is known of the actor outlives its token, and the listing is the first to hear of that.
  const isSignedOut = firstPage.error?.status === 401;
  const may = (permission: Permission) =>
    !props.readOnly && !isSignedOut && actor !== undefined && can(actor, permission);
  const mayAdd = may('files:write') && !query.trash;

  return {
    ...location,
    query,
    firstPage,
    selection,
    view,
    setView,
    setSorting,
    overlay,
    setOverlay,
    details,
    setDetails,
    grid,
    focusGrid: () => grid.current?.focus({ preventScroll: true }),
    /** Undoes the newest delete or move, if that has not been done. */
    undoLast,
    drag,
    isPicking: picking !== undefined,
    allowed: {
      add: mayAdd,
      change: mayAdd && !picking,
      delete: may('files:delete') && !picking,
      purge: may('files:purge') && !picking,
    },
    isReadOnly: Boolean(props.readOnly),
    showQuota: props.showQuota,
    menuActions: props.menuActions,
    onAction: props.onAction,
    openEntry(entry: Entry) {
      if (entry.kind === 'folder') location.navigate(entry.path);
      else if (!query.trash) (props.onOpen ?? setDetails)(entry);
    },
  };
}
