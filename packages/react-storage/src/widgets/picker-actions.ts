import type { Entry } from '@stowage/api-client';
import { uuidsOf } from '../model/selection';
import type { FileAction } from '../tables/file-action';
import type { Shaper } from '../tables/shaping';

/** A picker browses and uploads, and does nothing else to files. */
const KEPT = ['open', 'goUp', 'filter', 'toggleView', 'upload', 'shortcuts'];

/** Opening a file picks it, with the rest of the selection if it is part of that. */
export function pickerActions(
  pick: (uuids: string[]) => unknown,
  isSelectable: (entry: Entry) => boolean,
  hosts: Shaper<FileAction> = (table) => table,
): Shaper<FileAction> {
  function adapt(action: FileAction): FileAction {
    if (action.id === 'upload') return { ...action, look: undefined, in: ['toolbar'] };
    if (action.id === 'shortcuts') return { ...action, in: [] };
    if (action.id !== 'open') return action;
    return {
      ...action,
      in: [],
      run(context) {
        const [entry] = context.entries;
        const selected = uuidsOf(context.browser.entries);
        if (entry?.kind === 'folder') action.run(context);
        else if (entry && isSelectable(entry))
          void pick(selected.includes(entry.uuid) ? selected : [entry.uuid]);
      },
    };
  }
  return (builtIn) => hosts(builtIn.filter(({ id }) => KEPT.includes(id)).map(adapt));
}
