import { Columns3, FilePlus, FolderPlus, Upload } from 'lucide-react';
import { typesOf } from '../context/props';
import { useBrowser } from '../context/store-context';
import { isDeep } from '../model/listing';
import { useFolder } from '../queries/folders';
import type { FileAction } from '../tables/file-action';
import type { TableKit } from './kit';
import { mayAdd } from './kit';
import { LazyIcon } from './lazy-icon';
import { lazy, withBodies } from './load-bodies';

/** What needs no row: adding to the open folder, and the list's own dialogs. */
export function useFolderActions(kit: TableKit): FileAction[] {
  const { messages } = kit;
  const { accept, onConflict, isEmpty, isTrashShown } = useBrowser(
    ({ options: { accept, onConflict }, scope, total, inTrash }) => ({
      accept,
      onConflict,
      isTrashShown: inTrash,
      isEmpty: scope.path === '/' && !isDeep(scope) && total === 0,
    }),
  );
  // Under grants the top is not the caller's to empty.
  const { folder: top, isLoading } = useFolder('/', isTrashShown);
  const mayEmpty = top?.can.includes('files:purge') ?? !isLoading;

  return [
    {
      id: 'createFolder',
      label: messages.newFolder,
      icon: <FolderPlus />,
      in: ['toolbar', 'background'],
      group: 'add',
      when: mayAdd,
      run: (context) =>
        withBodies(context, ({ create, kitFrom }) => create(context, kitFrom(kit), 'folder')),
    },
    {
      id: 'create',
      label: messages.newFile,
      icon: <FilePlus />,
      in: ['toolbar', 'background'],
      group: 'add',
      when: mayAdd,
      run: lazy('create', kit),
    },
    {
      id: 'upload',
      label: messages.uploadFiles,
      icon: <Upload />,
      in: ['toolbar', 'background'],
      group: 'add',
      look: 'primary',
      when: mayAdd,
      run: (context) =>
        withBodies(context, ({ upload, kitFrom }) =>
          upload(context, kitFrom(kit), { accept: typesOf(accept), onConflict }),
        ),
    },
    {
      id: 'emptyTrash',
      label: messages.emptyTrash,
      in: ['toolbar'],
      disabled: isEmpty,
      when: ({ inTrash, can }) => inTrash && mayEmpty && can('files:purge'),
      run: lazy('emptyTrash', kit),
    },
    {
      id: 'columns',
      label: messages.columns,
      icon: <Columns3 />,
      in: ['background'],
      group: 'view',
      when: ({ browser }) => browser.view === 'list',
      run: lazy('chooseColumns', kit),
    },
    {
      id: 'shortcuts',
      label: messages.shortcuts,
      icon: <LazyIcon name="Keyboard" />,
      keys: '?',
      in: ['background'],
      group: 'view',
      run: lazy('showShortcuts', kit),
    },
  ];
}
