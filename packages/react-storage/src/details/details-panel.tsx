import type { Entry, FileEntry } from '@stowage/api-client';
import { IconButton, useCoreMessages } from '@stowage/react-core';
import { X } from 'lucide-react';
import { useStorageMessages } from '../messages';

export interface DetailsPanelProps {
  entry: Entry;
  readOnly?: boolean;
  onOpenVersion(file: FileEntry): void;
  onClose(): void;
}

export default function DetailsPanel({ entry, onClose }: DetailsPanelProps) {
  const messages = useStorageMessages();
  const { close } = useCoreMessages();
  return (
    <aside className="stw-details" aria-label={messages.details}>
      <h3>{entry.name}</h3>
      <IconButton size="small" label={close} icon={<X />} onClick={() => onClose()} />
    </aside>
  );
}
