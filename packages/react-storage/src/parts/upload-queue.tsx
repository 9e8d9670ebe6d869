import { lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';

const Queue = /* @__PURE__ */ lazyPart(async () => ({
  default: (await import('../uploads/queue')).Queue,
}));

/** Each of the provider's uploads, with its progress, Cancel and Retry. It needs no `Root`. */
export function UploadQueue({ className, style }: WidgetProps) {
  return (
    <div className={cx('stw-part', className)} style={style}>
      <Queue folder="/" />
    </div>
  );
}
