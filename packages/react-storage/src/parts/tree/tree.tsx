import { lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';

const FolderTree = /* @__PURE__ */ lazyPart(() => import('./folder-tree'));

/** The folders, as a tree that leads to them and takes drops. Each level loads when it is opened. */
export function Tree({ className, style }: WidgetProps) {
  return (
    <div className={cx('stw-part stw-tree-box', className)} style={style}>
      <FolderTree />
    </div>
  );
}
