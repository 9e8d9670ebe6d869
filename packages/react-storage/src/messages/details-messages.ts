import type { Language } from '@stowage/react-core';

export const detailsMessages = ({ number, plural }: Language) => ({
  details: 'Details',
  detailsType: 'Type',
  detailsModified: 'Modified',
  detailsFolder: 'Folder',
  detailsPixels: 'Pixels',
  dimensions: (width: number, height: number) => `${number(width)} × ${number(height)}`,
  detailsExpires: 'Expires',
  metadata: 'Metadata',
  detailsGone: 'This is in the trash, or has been deleted.',

  previewOf: (name: string) => `Preview of ${name}`,
  previewUnavailable: 'No preview',
  previewEmpty: 'This file is empty',

  viewerPrevious: 'Previous file',
  viewerNext: 'Next file',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Zoom to fit',

  linkLasting: 'URL',
  linkLastingHint:
    'Serves the newest version, though a browser may show its own copy until its cache time ends.',
  linkPrivateHint: 'A private file has no lasting URL. Share it with a link that expires.',
  linkImageSize: 'Image size',
  linkOriginalSize: 'Original size',
  linkWidth: (pixels: number) => `${pixels} px wide`,
  linkImageFormat: 'Image format',
  linkDefaultFormat: 'Default format',
  linkBestFormat: 'Best for the browser',
  linkExpiring: 'Link that expires',
  linkLifetime: 'Expires after',
  linkMinutes: (count: number) => plural(count, { one: '# minute', other: '# minutes' }),
  linkHours: (count: number) => plural(count, { one: '# hour', other: '# hours' }),
  linkDays: (count: number) => plural(count, { one: '# day', other: '# days' }),
  linkCreate: 'Create link',
  linkCopy: 'Copy link',
  linkWorksUntil: (time: string) =>
    `Anyone who has it can open this version until ${time}. Overwriting the version ends it.`,
  linkFailed: 'Failed to create the link',

  access: 'Access',
  accessInherit: 'Inherit',
  accessPublic: 'Public',
  accessIsPublic: (isInherited: boolean) =>
    `Public${isInherited ? ', like its folder' : ''}: served to anyone who has the URL.`,
  accessIsPrivate: (isInherited: boolean) =>
    `Private${isInherited ? ', like its folder' : ''}: served only to a link that expires.`,
  accessExceptions: (count: number) =>
    plural(count, {
      one: '# item inside is set to Public, and is still served to anyone:',
      other: '# items inside are set to Public, and are still served to anyone:',
    }),
  accessMoreExceptions: (count: number) => plural(count, { other: 'and # more' }),
  accessClearExceptions: (count: number) =>
    plural(count, { one: 'Make it private', other: 'Make them private' }),
  accessFailed: 'Failed to change access',

  protection: 'Protection',
  lock: 'Lock',
  unlock: 'Unlock',
  lockFileHint: 'A locked file cannot be changed, moved or deleted until it is unlocked.',
  lockFolderHint: 'A locked folder cannot be renamed, moved or deleted. What is in it stays free.',
  lockFailed: 'Failed to change the lock',
  keepUntil: 'Keep until...',
  keepLonger: 'Keep longer...',
  keepTitle: (name: string) => `Keep "${name}" until a date?`,
  keepWarning:
    'This cannot be undone. Until that day ends, nobody can change, move or delete the file, or delete its workspace: not you, and not an owner. The date can be put later, but never earlier.',
  keepLastDay: 'Keep until',
  keepRange: (first: string, last: string) => `Choose a day from ${first} to ${last}.`,
  keep: 'Keep',
  keepUntilDay: (day: string) => `Keep until ${day}`,

  versionHistory: 'Version history',
  versionCount: (count: number) => plural(count, { one: '# version', other: '# versions' }),
  versionNewest: 'Newest',
  versionOpen: (version: number) => `Open version ${version}`,
  versionDownload: (version: number) => `Download version ${version}`,
  versionPromote: (version: number) => `Make version ${version} the newest`,
  versionPromoted: (version: number) => `Version ${version} was copied as the newest`,
  versionPromoteFailed: (version: number) => `Failed to make version ${version} the newest`,
  versionsOlder: 'Show older versions',
});
