import { CloudUpload } from 'lucide-react';
import { useRef } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import type { Source } from './source';
import { useFileDrop, useStrayDropGuard } from './use-file-drop';
import { useFilePaste } from './use-file-paste';
import { useLimitsText } from './use-limits-text';

const DIALOG = '[role="dialog"]';

interface DropZoneProps {
  accept?: readonly string[];
  onFiles(sources: Source[]): void;
}

export function DropZone({ accept, onFiles }: DropZoneProps) {
  const messages = useLazyMessages();
  const limits = useLimitsText(accept);
  const { over, handlers } = useFileDrop(onFiles);
  const zone = useRef<HTMLLabelElement>(null);
  useFilePaste(() => zone.current?.closest(DIALOG), onFiles, messages);
  useStrayDropGuard(zone, DIALOG);

  return (
    <label ref={zone} className="stw-drop-zone" data-state={over ? 'over' : 'idle'} {...handlers}>
      <CloudUpload />
      <span>{messages.dropFiles}</span>
      {limits && <span className="stw-small">{limits}</span>}
      <input
        className="stw-unseen"
        type="file"
        multiple
        // An input ignores an extension that lacks its dot.
        accept={
          accept?.map((type) => type.trim().replace(/^[^./][^/]*$/, '.$&')).join() || undefined
        }
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
