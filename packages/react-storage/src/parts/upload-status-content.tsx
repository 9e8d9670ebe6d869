import { LoadFailure, lazyPart } from '@stowage/react-core';
import { useState } from 'react';
import { useActions } from '../actions/use-actions';
import { usePinnedFolder } from '../actions/use-pinned-folder';
import { typesOf } from '../context/props';
import { useBrowser } from '../context/store-context';
import { NO_TARGET } from '../model/target';
import type { Source } from '../uploads/source';
import { UploadReport } from '../uploads/upload-report';

const UploadDialog = lazyPart(() => import('../uploads/upload-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export default function UploadStatusContent() {
  const [isQueueShown, setQueueShown] = useState(false);
  return (
    <>
      <UploadReport onShowQueue={() => setQueueShown(true)} />
      {isQueueShown && <QueueDialog onClose={() => setQueueShown(false)} />}
    </>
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
