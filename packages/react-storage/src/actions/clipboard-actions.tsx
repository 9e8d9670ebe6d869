import type { FileClipboard } from '../model/state';
import { onlyEntryOf } from '../model/target';
import type { ActionContext, FileAction } from '../tables/file-action';
import { mayAdd, type TableKit } from './kit';
import { LazyIcon } from './lazy-icon';
import { lazy } from './load-bodies';

export function clipboardActions(kit: TableKit): FileAction[] {
  const { messages, supports } = kit;

  function holding(action: FileClipboard['action']) {
    return {
      // Their keys take the selection, but the bar has no room for them.
      in: ['menu', 'selection'],
      group: 'clipboard',
      needs: action === 'move' ? 'files:write' : 'files:read',
      when: ({ inTrash, can, count, via }) =>
        !!supports('copy') && !inTrash && can('files:write') && count > 0 && via !== 'selection',
      run({ entries, selection, count, browser }) {
        browser.setClipboard({ action, entries, selection, count });
        // Files that the system's clipboard still held would be pasted in place of these.
        navigator.clipboard?.writeText(entries.map(({ path }) => path).join('\n')).catch(() => {});
      },
    } satisfies Omit<FileAction, 'id' | 'label'>;
  }

  return [
    {
      id: 'cut',
      label: messages.cut,
      icon: <LazyIcon name="Scissors" />,
      keys: 'Mod+X',
      ...holding('move'),
    },
    {
      id: 'copy',
      label: messages.copy,
      icon: <LazyIcon name="Copy" />,
      keys: 'Mod+C',
      ...holding('copy'),
    },
    {
      id: 'paste',
      label: messages.paste,
      icon: <LazyIcon name="ClipboardPaste" />,
      keys: 'Mod+V',
      in: ['menu', 'background'],
      group: 'clipboard',
      when: (context) => !!context.browser.clipboard && hasPlace(context),
      run: lazy('paste', kit),
    },
  ];
}

/** From a row's menu, rows are pasted into that row. Otherwise they go to the open folder. */
function hasPlace(context: ActionContext): boolean {
  if (context.via !== 'menu') return mayAdd(context);
  const row = onlyEntryOf(context);
  return !context.inTrash && row?.kind === 'folder' && context.canIn('files:write', row);
}
