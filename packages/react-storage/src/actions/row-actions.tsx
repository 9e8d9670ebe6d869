import { parentPath } from '@stowage/api-client';
import { Trash2 } from 'lucide-react';
import { useBrowser, useStore } from '../context/store-context';
import { onlyEntryOf } from '../model/target';
import type { ActionContext, FileAction, RunContext } from '../tables/file-action';
import { canMoveTo } from './destinations';
import type { TableKit } from './kit';
import { LazyIcon } from './lazy-icon';
import { lazy } from './load-bodies';
import { isKeptFromAll } from './obstacles';

const DELETE_KEYS = ['Delete', 'Mod+Backspace'];

/** What can be done to rows. */
export function useRowActions(kit: TableKit): FileAction[] {
  const { messages, supports } = kit;
  const store = useStore();
  const isTrashShown = useBrowser(({ inTrash }) => inTrash);

  function open(context: RunContext) {
    const entry = onlyEntryOf(context);
    const { onOpen } = store.getState().options;
    if (entry?.kind === 'folder') context.browser.navigate(entry.path);
    else if (entry && onOpen) onOpen(entry);
    else if (entry) context.actionFor('details', entry)?.run();
  }

  return [
    {
      id: 'open',
      label: messages.open,
      icon: <LazyIcon name="FolderOpen" />,
      keys: 'Enter',
      in: ['menu'],
      group: 'open',
      // A file's menu has Details and Edit instead.
      when: (context) =>
        onlyEntryOf(context)?.kind === 'folder' || (context.via !== 'menu' && !!fileOf(context)),
      run: open,
    },
    {
      id: 'preview',
      label: messages.preview,
      icon: <LazyIcon name="Maximize2" />,
      keys: 'Shift+Enter',
      in: ['menu'],
      group: 'open',
      when: hasBytes,
      run: lazy('preview', kit),
    },
    {
      id: 'details',
      label: messages.showDetails,
      icon: <LazyIcon name="Info" />,
      in: ['menu'],
      group: 'open',
      when: (context) => !!entryOf(context),
      run: (context) => context.browser.showDetails(entryOf(context)),
    },
    {
      id: 'rename',
      label: messages.rename,
      icon: <LazyIcon name="Pencil" />,
      keys: 'F2',
      in: ['menu'],
      group: 'content',
      needs: 'files:write',
      when: (context) => !!entryOf(context),
      run: lazy('rename', kit),
    },
    {
      id: 'edit',
      label: messages.edit,
      labelFor: (context) =>
        context.can('files:write') && !isKeptFromAll(context, 'files:write')
          ? undefined
          : messages.view,
      icon: <LazyIcon name="FileCode" />,
      in: ['menu'],
      group: 'content',
      when: hasBytes,
      run: lazy('edit', kit),
    },
    {
      id: 'download',
      label: messages.download,
      icon: <LazyIcon name="Download" />,
      group: 'content',
      needs: 'files:read',
      when: (context) =>
        fileOf(context)
          ? hasBytes(context)
          : !context.inTrash && context.count > 0 && !!supports('zip'),
      run: lazy('download', kit),
    },
    {
      id: 'tag',
      label: messages.tags,
      icon: <LazyIcon name="Tag" />,
      group: 'content',
      needs: 'files:write',
      when: ({ inTrash, count }) => !inTrash && count > 0 && !!supports('annotations'),
      run: lazy('tag', kit),
    },
    {
      id: 'share',
      label: messages.share,
      icon: <LazyIcon name="Share2" />,
      in: ['menu'],
      group: 'address',
      needs: 'files:share',
      when: (context) => !!entryOf(context) && !!supports('shares'),
      run: lazy('share', kit),
    },
    {
      id: 'copyUrl',
      label: messages.copyUrl,
      icon: <LazyIcon name="Link" />,
      in: ['menu'],
      group: 'address',
      when: (context) => !!fileOf(context)?.latestUrl,
      run: lazy('copyUrl', kit),
    },
    {
      id: 'copyUuid',
      label: messages.copyUuid,
      icon: <LazyIcon name="Copy" />,
      in: ['menu'],
      group: 'address',
      when: (context) => !!entryOf(context),
      run: lazy('copyUuid', kit),
    },
    {
      id: 'duplicate',
      label: messages.duplicate,
      icon: <LazyIcon name="CopyPlus" />,
      in: ['menu'],
      group: 'place',
      when: mayDuplicate,
      run: lazy('duplicate', kit),
    },
    {
      id: 'move',
      label: messages.move,
      icon: <LazyIcon name="FolderInput" />,
      group: 'place',
      needs: 'files:write',
      when: (context) =>
        !context.inTrash &&
        context.count > 0 &&
        (!context.destination || canMoveTo(context.destination, context)),
      run: lazy('move', kit),
    },
    {
      id: 'restore',
      label: messages.restore,
      icon: <LazyIcon name="Undo2" />,
      group: 'place',
      needs: 'files:delete',
      when: ({ inTrash, count }) => inTrash && count > 0,
      run: lazy('restore', kit),
    },
    {
      id: 'trash',
      label: messages.delete,
      icon: <Trash2 />,
      keys: isTrashShown ? [] : DELETE_KEYS,
      danger: true,
      group: 'remove',
      needs: 'files:delete',
      when: ({ inTrash, count }) => !inTrash && count > 0,
      run: lazy('trash', kit),
    },
    {
      id: 'purge',
      label: messages.purge,
      icon: <Trash2 />,
      keys: isTrashShown ? DELETE_KEYS : [],
      danger: true,
      group: 'remove',
      needs: 'files:purge',
      when: ({ inTrash, count }) => inTrash && count > 0,
      run: lazy('purge', kit),
    },
    {
      id: 'undo',
      label: messages.undo,
      keys: 'Mod+Z',
      in: [],
      when: ({ browser }) => browser.undo !== undefined,
      run: ({ browser }) => void browser.undo?.(),
    },
  ];
}

/** The copy goes beside the file, which in a search is not the open folder. A lock is no obstacle. */
function mayDuplicate(context: ActionContext): boolean {
  const file = fileOf(context);
  if (!file?.url) return false;
  const path = parentPath(file.path);
  const folder = path === context.folder ? undefined : { path, canInside: file.can };
  return context.canIn('files:write', folder);
}

/** Whether it is one file, and review doesn't hold its bytes back from the caller. */
function hasBytes(context: ActionContext): boolean {
  return !!fileOf(context)?.url;
}

function entryOf(context: ActionContext) {
  return context.inTrash ? undefined : onlyEntryOf(context);
}

function fileOf(context: ActionContext) {
  const entry = entryOf(context);
  return entry?.kind === 'file' ? entry : undefined;
}
