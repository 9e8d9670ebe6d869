import type { Entry } from '@stowage/api-client';
import { LoadFailure, lazyPart, usePreload } from '@stowage/react-core';
import { useEffect, useState } from 'react';
import { loadBodies } from '../../actions/load-bodies';
import type { Actions } from '../../actions/use-actions';
import { type BrowserState, useStore } from '../../context/store-context';
import { onlyEntryOf, type Target, targetOf } from '../../model/target';
import type { FileAction } from '../../tables/file-action';
import type { MenuRequest } from './action-menu';

// With what its items do, so that a choice takes effect before the next key is pressed.
const loadMenu = async () => (await Promise.all([import('./action-menu'), loadBodies()]))[0];

const ActionMenu = /* @__PURE__ */ lazyPart(loadMenu, {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export type Menu = ReturnType<typeof useMenu>;

/** The list's one context menu. */
export function useMenu({ offeredIn, run }: Actions) {
  const { getState, grid } = useStore();
  const [request, setRequest] = useState<MenuRequest>();
  usePreload(loadMenu);
  useEffect(() => {
    const element = request && grid.current;
    element?.setAttribute('data-state', 'menu');
    return () => element?.removeAttribute('data-state');
  }, [request, grid]);
  // Asked at each render, since a menu may open before the server has said what it offers.
  const actionsOf = ({ place, target }: MenuRequest) => [
    ...offeredIn(place, target),
    ...shortActions(getState(), target),
  ];

  return {
    element: request && (
      <ActionMenu
        {...request}
        actions={actionsOf(request)}
        onChoose={(action) => run(action, { ...request.target, via: request.place })}
        onClose={() => setRequest(undefined)}
      />
    ),
    /** Says whether there was anything to offer. */
    open(wanted: MenuRequest): boolean {
      const hasActions = actionsOf(wanted).length > 0;
      if (hasActions) setRequest(wanted);
      return hasActions;
    },
  };
}

/** The host's `menuActions` for a row, as actions of the table. */
function shortActions({ inTrash, options }: BrowserState, target: Target): FileAction[] {
  const entry = inTrash ? undefined : onlyEntryOf(target);
  const items = (entry && options.menuActions?.(entry)) ?? [];
  return items.map(({ onSelect, ...item }) => ({ ...item, id: item.label, run: () => onSelect() }));
}

/** What acting on a row applies to: the whole selection if the row is part of it, else the row. */
export function targetAt({ selected, stacked }: BrowserState, entry: Entry): Target {
  return selected.target.count > 1 && selected.has(entry)
    ? selected.target
    : targetOf(entry, stacked);
}
