import type { WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useBrowser } from '../context/store-context';
import { UploadWatch } from './lazy-interaction';

/** How the uploads are going, and what they have left out. It is empty while there is nothing to say. */
export function UploadStatus({ className, style }: WidgetProps) {
  if (useBrowser(({ options }) => options.readOnly)) return null;
  return (
    <div className={cx('stw-part', className)} style={style}>
      <UploadWatch />
    </div>
  );
}
