import type { Entry } from '@stowage/api-client';
import { useCopy } from '@stowage/react-core';
import { type MenuAction, PointMenu } from '@stowage/react-core/menu';
import { Copy, Download, FolderOpen, Link } from 'lucide-react';
import type { Point } from '../listing/file-row';
import { useStorageMessages } from '../messages';
import { useDownload } from './use-download';

interface EntryMenuProps extends Point {
  entry: Entry;
  onNavigate(path: string): void;
  onClose(): void;
}

export function EntryMenu({ entry, x, y, onNavigate, onClose }: EntryMenuProps) {
  const messages = useStorageMessages();
  const copy = useCopy();
  const download = useDownload();

  const primary: MenuAction =
    entry.kind === 'folder'
      ? { label: messages.open, icon: <FolderOpen />, onSelect: () => onNavigate(entry.path) }
      : { label: messages.download, icon: <Download />, onSelect: () => download(entry) };
  const url = entry.kind === 'file' && entry.latestUrl;
  const copying: MenuAction[] = [
    ...(url ? [{ label: messages.copyUrl, icon: <Link />, onSelect: () => copy(url) }] : []),
    { label: messages.copyUuid, icon: <Copy />, onSelect: () => copy(entry.uuid) },
  ];

  return (
    <PointMenu
      label={messages.actionsFor(entry.name)}
      x={x}
      y={y}
      groups={[[primary], copying]}
      onClose={onClose}
    />
  );
}
