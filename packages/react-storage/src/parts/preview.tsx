import type { FileEntry } from '@stowage/api-client';
import { lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';

const Content = /* @__PURE__ */ lazyPart(async () => ({
  default: (await import('../previews/preview')).Preview,
}));

const SIZE = { image: { w: 2048, h: 2048 }, textBytes: 256 * 1024, pdf: 'view=FitH' };

export interface PreviewProps extends WidgetProps {
  /** An image, a video, a sound, a PDF or a text. Any other file shows as its icon. */
  file: FileEntry;
}

/** Shows a file in the height that it is given. It needs no `Root`. */
export function Preview({ file, className, style }: PreviewProps) {
  return (
    <div className={cx('stw-part stw-preview-box', className)} style={style}>
      <Content key={file.uuid + file.etag} file={file} size={SIZE} />
    </div>
  );
}
