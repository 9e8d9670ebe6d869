import { type FileAction, FileBrowser } from '@stowage/react-storage';
import type { WidgetProps } from '../slot';
import { useTables } from './dom-content';

export { default as styles } from '@stowage/react-storage/styles.css?inline';

export default function Widget({ onOpen, ...props }: WidgetProps<'stowage-file-browser'>) {
  const tables = useTables(props);

  /** An `onOpen` would always take the place of Details, and the event does so only if it is prevented. */
  function announced(open: FileAction): FileAction {
    return {
      ...open,
      run(context) {
        const [entry] = context.entries;
        if (entry?.kind !== 'file' || onOpen(entry)) return open.run(context);
      },
    };
  }

  function actions(builtIn: readonly FileAction[]) {
    const table = builtIn.map((action) => (action.id === 'open' ? announced(action) : action));
    return tables.actions?.(table) ?? table;
  }

  return <FileBrowser {...props} {...tables} actions={actions} />;
}
