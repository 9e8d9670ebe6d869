import { type Entry, type FileEntry, parentPath } from '@stowage/api-client';
import { Button, useCoreMessages } from '@stowage/react-core';
import * as Files from '@stowage/react-storage/parts';
import { usePickerMessages } from '../messages/picker-messages';
import { uuidsOf } from '../model/selection';
import { useUploadListener } from '../uploads/use-upload-listener';

interface PickerFooterProps {
  publish?: boolean;
  isBusy: boolean;
  onPick(uuids: string[]): void;
  onCancel?(): void;
}

export function PickerFooter({ publish, isBusy, onPick, onCancel }: PickerFooterProps) {
  const core = useCoreMessages();
  const messages = usePickerMessages();
  const uuids = Files.useFileBrowser(({ entries }) => uuidsOf(entries));

  return (
    <div className="stw-picker-footer" data-keep-clear>
      <span className="stw-muted stw-small">{publish && messages.pickPublishes}</span>
      {onCancel && <Button onClick={() => onCancel()}>{core.cancel}</Button>}
      <Button
        variant="primary"
        disabled={uuids.length === 0}
        busy={isBusy}
        onClick={() => onPick(uuids)}
      >
        {messages.choose(uuids.length)}
      </Button>
    </div>
  );
}

interface UploadSelectorProps {
  /** The uploads that the user has left selected. */
  uploaded: { current: FileEntry[] };
  isSelectable(entry: Entry): boolean;
}

/** What the user has just uploaded is what they came to choose. */
export function UploadSelector({ uploaded, isSelectable }: UploadSelectorProps) {
  const { path, select } = Files.useFileBrowser(({ path, select }) => ({ path, select }));
  useUploadListener((file) => {
    if (!isSelectable(file) || parentPath(file.path) !== path) return;
    uploaded.current = [...uploaded.current, file];
    select(uploaded.current);
  });
  return null;
}
