import type { Entry } from '@stowage/api-client';
import {
  File,
  FileArchive,
  FileCode,
  FileImage,
  FileMusic,
  FileSpreadsheet,
  FileText,
  FileVideoCamera,
  Folder,
  Lock,
} from 'lucide-react';
import { useIcon } from './icons';

/** Tried in order against `name type`. Code comes first, since `.ts` has a video's media type. */
const FAMILIES = [
  [
    'code',
    FileCode,
    /\.([cm]?[jt]sx?|json|html?|s?css|xml|ya?ml|py|go|rs|rb|php|java|c|cpp|cs|sh|sql) \S+$/i,
  ],
  ['image', FileImage, / image\/\S+$/],
  ['video', FileVideoCamera, / video\/\S+$/],
  ['audio', FileMusic, / audio\/\S+$/],
  ['archive', FileArchive, /\.(zip|tar|t?gz|7z|rar) \S+$/i],
  ['sheet', FileSpreadsheet, /\.(csv|xlsx?|ods) \S+$/i],
  ['text', FileText, /(\.(pdf|docx?|odt) | text\/)\S+$/i],
] as const;

export function EntryIcon({ entry }: { entry: Entry }) {
  const [family, Icon] = familyOf(entry);
  return useIcon(family, <Icon className="stw-entry-icon" data-family={family} />);
}

/** The padlock of a private entry. */
export function PrivateMark({ label }: { label: string }) {
  return useIcon('private', <Lock className="stw-entry-lock" role="img" aria-label={label} />);
}

function familyOf(entry: Entry) {
  if (entry.kind === 'folder') return ['folder', Folder] as const;
  const subject = `${entry.name} ${entry.contentType}`;
  return FAMILIES.find(([, , pattern]) => pattern.test(subject)) ?? (['file', File] as const);
}
