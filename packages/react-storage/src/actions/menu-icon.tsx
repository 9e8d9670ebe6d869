import {
  Ban,
  Check,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Download,
  FileCode,
  FolderInput,
  FolderOpen,
  Info,
  Keyboard,
  Link,
  Maximize2,
  Pencil,
  Scissors,
  Share2,
  Tag,
  Undo2,
} from 'lucide-react';

const ICONS = {
  Ban,
  Check,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Download,
  FileCode,
  FolderInput,
  FolderOpen,
  Info,
  Keyboard,
  Link,
  Maximize2,
  Pencil,
  Scissors,
  Share2,
  Tag,
  Undo2,
};

export function MenuIcon({ name }: { name: keyof typeof ICONS }) {
  const Icon = ICONS[name];
  return <Icon />;
}
