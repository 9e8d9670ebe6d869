import { parentPath } from '@stowage/api-client';
import { Layers, LayoutGrid, List, ListFilter, Trash2 } from 'lucide-react';
import { useBrowser } from '../context/store-context';
import { canSelectAll } from '../model/commands';
import type { FileAction } from '../tables/file-action';
import type { TableKit } from './kit';

/** What changes the view, and no file. */
export function useViewActions({ messages, supports }: TableKit): FileAction[] {
  const { view, stacked, inTrash, isFiltering, hasSelectAll } = useBrowser(
    ({ view, stacked, inTrash, isFiltering, options }) => ({
      isFiltering,
      view,
      stacked,
      inTrash,
      hasSelectAll: canSelectAll(options),
    }),
  );
  return [
    {
      id: 'filter',
      label: messages.filter,
      icon: <ListFilter />,
      in: ['toolbar'],
      look: 'icon',
      pressed: isFiltering,
      when: () => !!supports('annotations'),
      run: ({ browser }) => browser.setFilters(isFiltering ? null : {}),
    },
    {
      id: 'toggleView',
      label: view === 'list' ? messages.gridView : messages.listView,
      icon: view === 'list' ? <LayoutGrid /> : <List />,
      in: ['toolbar'],
      look: 'icon',
      run: ({ browser }) => browser.setView(view === 'list' ? 'grid' : 'list'),
    },
    {
      id: 'toggleVersions',
      label: stacked ? messages.unstackVersions : messages.stackVersions,
      icon: <Layers />,
      in: ['toolbar'],
      look: 'icon',
      pressed: stacked,
      run: ({ browser }) => browser.setStacked(!stacked),
    },
    {
      id: 'toggleTrash',
      label: inTrash ? messages.closeTrash : messages.openTrash,
      icon: <Trash2 />,
      in: ['toolbar'],
      look: 'icon',
      pressed: inTrash,
      when: ({ can }) => inTrash || can('files:delete') || can('files:purge'),
      run: ({ browser }) => browser.setInTrash(!inTrash),
    },
    {
      id: 'goUp',
      label: messages.goUp,
      keys: ['Backspace', 'Alt+ArrowUp'],
      in: [],
      run: ({ browser, folder }) => browser.navigate(parentPath(folder)),
    },
    {
      id: 'selectAll',
      label: messages.selectAll,
      keys: 'Mod+A',
      in: [],
      when: () => hasSelectAll,
      run: ({ browser }) => browser.selectAll(),
    },
  ];
}
