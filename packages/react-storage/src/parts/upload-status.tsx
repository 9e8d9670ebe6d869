import { LoadFailure, lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useState } from 'react';
import { useActions } from '../actions/use-actions';
import { usePinnedFolder } from '../actions/use-pinned-folder';
import { typesOf } from '../context/props';
import { useBrowser } from '../context/store-context';
import { NO_TARGET } from '../model/target';
import type { Source } from '../uploads/arrivals';
import { UploadReport } from '../uploads/upload-report';

const UploadDialog = lazyPart(() => import('../uploads/upload-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

/** How the uploads are going, and what they have left out. It is empty while there is nothing to say. */
export function UploadStatus({ className, style }: WidgetProps) {
  const [isQueueShown, setQueueShown] = useState(false);
  if (useBrowser(({ options }) => options.readOnly)) return null;
  return (
    <div className={cx('stw-part', className)} style={style}>
      <UploadReport onShowQueue={() => setQueueShown(true)} />
      {isQueueShown && <QueueDialog onClose={() => setQueueShown(false)} />}
    </div>
  );
}

function QueueDialog({ onClose }: { onClose(): void }) {
  const { find } = useActions();
  const { accept } = useBrowser(({ options }) => options);
  const destination = usePinnedFolder();
  const uploadOf = (files?: Source[]) =>
    find('upload', { ...NO_TARGET, via: 'pointer', destination, files });
  return (
    <UploadDialog
      folder={destination.path}
      accept={typesOf(accept)}
      onFiles={uploadOf() && ((files) => uploadOf(files)?.run())}
      onClose={onClose}
    />
  );
}
