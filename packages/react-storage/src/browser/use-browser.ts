import type { Entry, FileEntry, Permission } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { useActor } from '@stowage/react-core';
import { createContext, useContext, useRef, useState } from 'react';
import type { Target } from '../actions/target';
import { type Sorting, useFirstPage } from '../listing/queries';
import { type SelectionRules, useSelection } from '../selection/use-selection';
import { useUploadListener } from '../uploads/use-uploads';
import type { FileBrowserProps } from './props';
import { useControlled } from './use-controlled';
import { useLocation } from './use-location';
import { useOpenFolder } from './use-open-folder';
import { useStateWithin } from './use-state-within';

const BY_NAME: Sorting = { sort: 'name', order: 'asc' };

export interface Point {
  x: number;
  y: number;
}

/** What can be open above the list. */
export type Overlay =
  | { kind: 'menu'; target: Target; point: Point }
  | { kind: 'new-file' | 'new-folder' | 'upload' | 'empty-trash' }
  | { kind: 'rename'; entry: Entry }
  | { kind: 'editor'; file: FileEntry; newest?: boolean }
  | { kind: 'move' | 'purge'; target: Target }
  | { kind: 'publish'; warning: string; submitLabel: string; onSubmit(): Promise<unknown> };

type Browser = ReturnType<typeof useBrowserState>;

export const BrowserContext = createContext<Browser | null>(null);

/** The state that the parts of one widget share. */
export function useBrowser(): Browser {
  const browser = useContext(BrowserContext);
  if (!browser) throw new Error('This part must be used inside a FileBrowser or a FilePicker.');
  return browser;
}

/** With `picking`, the widget chooses and uploads files, and does nothing else to them. */
export function useBrowserState(
  props: FileBrowserProps,
  picking?: SelectionRules & { types: string[] },
) {
  const { data: actor } = useActor();
  const location = useLocation(props);
  const [view, setView] = useControlled(
    props.view,
    props.defaultView ?? 'list',
    props.onViewChange,
  );
  const [sorting, setSorting] = useControlled(
    props.sorting,
    props.defaultSorting ?? BY_NAME,
    props.onSortingChange,
  );
  const [overlay, setOverlay] = useState<Overlay>();
  const [details, setDetails] = useStateWithin<Entry | undefined>(location.scope, undefined);
  const grid = useRef<HTMLDivElement>(null);
  const drag = useRef<{ target: Target; type: string } | undefined>(undefined);

  const query = { ...location.scope, ...sorting };
  const firstPage = useFirstPage(query);
  const folderUuid = useOpenFolder(location, firstPage);
  const selection = useSelection(location.scope, firstPage.data, picking, {
    ...props,
    onSelectionChange(selected, entries) {
      // The selection's bar must never act on other rows than the one that the panel shows.
      if (details && ('listing' in selected || selected.uuids.length > 0))
        setDetails(entries.length === 1 ? entries[0] : undefined);
      props.onSelectionChange?.(selected, entries);
    },
  });
  useUploadListener(props.onUpload);

  function showDetails(entry: Entry) {
    if (selection.count > 0 && !picking && !(selection.count === 1 && selection.has(entry))) {
      selection.replace([entry]);
    }
    setDetails(entry);
  }

  // What is known of the actor outlives its token, and the listing is the first to hear of that.
  const isSignedOut = firstPage.error?.status === 401;
  const may = (permission: Permission) =>
    !props.readOnly && !isSignedOut && actor !== undefined && can(actor, permission);
  const mayAdd = may('files:write') && !query.trash;

  return {
    ...location,
    /** What writes into `folder` name it by, since its path may be another folder's by then. */
    folderUuid,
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
    showDetails,
    grid,
    focusGrid: () => grid.current?.focus({ preventScroll: true }),
    drag,
    isPicking: picking !== undefined,
    /** The types that a picker takes. Empty for any. */
    accept: picking?.types,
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
      else if (!query.trash) (props.onOpen ?? showDetails)(entry);
    },
  };
}
