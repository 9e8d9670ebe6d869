import type { WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useFileBrowser } from '../context/store-context';
import { useStorageMessages } from '../messages/storage-messages';

/** A heading: Your Files, or Trash. */
export function Title({ className, style }: WidgetProps) {
  const messages = useStorageMessages();
  const inTrash = useFileBrowser((state) => state.inTrash);
  return (
    <h2 className={cx('stw-title', className)} style={style}>
      {inTrash ? messages.trash : messages.title}
    </h2>
  );
}
