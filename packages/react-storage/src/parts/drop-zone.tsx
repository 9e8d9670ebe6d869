import { lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';

const Zone = /* @__PURE__ */ lazyPart(async () => ({
  default: (await import('../uploads/drop-zone')).DropZone,
}));

export interface DropZoneProps extends WidgetProps {
  /** The types that the chooser offers, such as `image/*` or `.pdf`. */
  accept?: readonly string[];
  /** Called with what was dropped, pasted or chosen. `add` of `useUploads` takes the same. */
  onFiles(files: (File | FileSystemDirectoryEntry)[]): void;
}

/** A place to drop or choose files, which says the caller's limits. It needs no `Root`. */
export function DropZone({ className, style, ...props }: DropZoneProps) {
  return (
    <div className={cx('stw-part', className)} style={style}>
      <Zone {...props} />
    </div>
  );
}
