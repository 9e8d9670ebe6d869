import { CloudUpload } from 'lucide-react';
import { useRef } from 'react';
import { useStorageMessages } from '../messages';
import type { Source } from './arrivals';
import { useFileDrop } from './use-file-drop';
import { useFilePaste } from './use-file-paste';

export function DropZone({ onFiles }: { onFiles(sources: Source[]): void }) {
  const messages = useStorageMessages();
  const { over, handlers } = useFileDrop(onFiles);
  const zone = useRef<HTMLLabelElement>(null);
  useFilePaste(() => zone.current?.closest('[role="dialog"]'), onFiles);

  return (
    <label ref={zone} className="stw-drop-zone" data-state={over ? 'over' : 'idle'} {...handlers}>
      <CloudUpload />
      {messages.dropFiles}
      <input
        className="stw-unseen"
        type="file"
        multiple
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
