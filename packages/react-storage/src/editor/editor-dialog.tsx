import type { FileEntry } from '@stowage/api-client';
import { useCdnQuery } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useStorageMessages } from '../messages';

export interface EditorDialogProps {
  file: FileEntry;
  readOnly?: boolean;
  onClose(): void;
}

export default function EditorDialog({ file, onClose }: EditorDialogProps) {
  const messages = useStorageMessages();
  const { data } = useCdnQuery(['content', file.etag], (client, options) =>
    client.files.read(file.uuid, options),
  );
  return (
    <Dialog size="full" title={messages.editFile(file.name)} onClose={onClose}>
      <pre>{new TextDecoder().decode(data?.bytes)}</pre>
    </Dialog>
  );
}
