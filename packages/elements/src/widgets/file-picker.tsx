import { FilePicker } from '@stowage/react-storage';
import type { WidgetProps } from '../slot';
import { useTables } from './dom-content';

export { default as styles } from '@stowage/react-storage/styles.css?inline';

export default function Widget({
  cancellable,
  onCancel,
  ...props
}: WidgetProps<'stowage-file-picker'>) {
  const tables = useTables(props);
  return (
    <FilePicker {...props} {...tables} onCancel={cancellable ? () => onCancel() : undefined} />
  );
}
