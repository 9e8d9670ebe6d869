import { Button, useCdn } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useStorageMessages } from '../messages';
import { DropZone } from './drop-zone';
import { QueueList } from './queue-list';
import { useStartUploads } from './use-start-uploads';
import { useUploadItems } from './use-uploads';

/** Files start to upload as soon as they are chosen, and go on when the dialog closes. */
export function UploadDialog({ folder, onClose }: { folder: string; onClose(): void }) {
  const { uploads } = useCdn();
  const messages = useStorageMessages();
  const items = useUploadItems();
  const startUploads = useStartUploads();

  function removeAll() {
    uploads.cancel();
    uploads.clearFinished();
  }

  return (
    <Dialog
      size="medium"
      title={messages.uploadFiles}
      description={messages.uploadDestination(folder === '/' ? messages.home : folder)}
      actions={<Button onClick={onClose}>{messages.done}</Button>}
      onClose={onClose}
    >
      <DropZone onFiles={(files) => startUploads(files.map((file) => ({ file, folder })))} />
      {items.length > 0 && (
        <div className="stw-queue">
          <div className="stw-queue-heading">
            <h3>{messages.uploadQueue}</h3>
            <span className="stw-muted stw-figure">{messages.selectedFiles(items.length)}</span>
            <Button variant="ghost" size="small" onClick={removeAll}>
              {messages.removeAll}
            </Button>
          </div>
          <QueueList items={items} />
        </div>
      )}
    </Dialog>
  );
}
