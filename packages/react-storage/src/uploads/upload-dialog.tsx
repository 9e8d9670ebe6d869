import { Button, useCdn } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { FolderOpen } from 'lucide-react';
import { useLazyMessages } from '../messages/lazy-messages';
import { labelledPath } from '../queries/labels';
import { DropZone } from './drop-zone';
import { Questions } from './questions';
import { Queue } from './queue';
import type { Source } from './source';
import { UploadNotices } from './upload-notices';

interface UploadDialogProps {
  /** Where files go. */
  folder: string;
  /** Without it, the dialog only shows the queue. */
  onFiles?(sources: Source[]): void;
  /** The types that the chooser offers, as for a file input. */
  accept?: readonly string[];
  onClose(): void;
}

/** Files start to upload as soon as they are chosen, and go on when the dialog closes. */
export default function UploadDialog({ folder, accept, onFiles, onClose }: UploadDialogProps) {
  const cdn = useCdn();
  const messages = useLazyMessages();
  const place = folder === '/' ? messages.home : labelledPath(cdn, folder);

  return (
    <Dialog
      size="medium"
      title={messages.uploadFiles}
      description={onFiles && messages.uploadDestination(place)}
      actions={
        <>
          {onFiles && (
            <Button
              className="stw-choose-folder"
              variant="ghost"
              icon={<FolderOpen />}
              onClick={() => chooseFolder(onFiles)}
            >
              {messages.selectFolder}
            </Button>
          )}
          <Button onClick={() => onClose()}>{messages.done}</Button>
        </>
      }
      onClose={onClose}
    >
      {onFiles && <DropZone accept={accept} onFiles={onFiles} />}
      <UploadNotices />
      <Queue folder={folder} />
      <Questions />
    </Dialog>
  );
}

function chooseFolder(onFiles: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
    onchange: () => onFiles([...(input.files ?? [])]),
  });
  input.click();
}
