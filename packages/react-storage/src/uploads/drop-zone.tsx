import { CloudUpload } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { useStorageMessages } from '../messages';

export function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const messages = useStorageMessages();
  const [isOver, setOver] = useState(false);

  function onDrag(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return (
    <label
      className="stw-drop-zone"
      data-state={isOver ? 'over' : 'idle'}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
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
