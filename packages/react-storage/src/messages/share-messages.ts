import type { Language } from '@stowage/react-core';

/** The Share dialog, and the list of links. */
export const shareMessages = ({ plural }: Language) => ({
  shareTitle: (name: string) => `Share ${name}`,
  shareHint: 'Anyone with a link can use it, without an account.',
  shareMode: 'What the link allows',
  shareModeView: 'View and download',
  shareModeUpload: 'Upload only',
  shareModeUploadHint: "Visitors add files, which are private. They can't see what is here.",
  shareExpiry: 'Expires',
  shareAfterDays: (days: number) => plural(days, { one: 'After # day', other: 'After # days' }),
  shareOnDay: 'On a day…',
  shareLastDay: 'Last day',
  shareNever: 'Never',
  sharePassword: 'Password',
  shareMessage: 'Message',
  shareOptional: 'Optional',
  shareNew: 'New link',
  shareCreate: 'Create link',
  shareFailed: 'Failed to create the link',

  shares: 'Shared links',
  sharesHint: 'Links that let people without an account view files, or send some.',
  sharesEmpty: 'Nothing is shared',
  sharesEmptyHint: "Choose Share in a file's or a folder's menu to make a link.",
  sharesMore: 'Show more',
  shareCopy: 'Copy link',
  shareHasPassword: 'Password',
  shareInTrash: 'In the trash',
  shareOutOfReach: 'Moved away',
  shareBy: (name: string) => `By ${name}`,
  shareUntil: (time: string) => `Until ${time}`,
  shareNeverExpires: 'Never expires',
  shareOpens: (count: number) =>
    count === 0 ? 'Not opened yet' : plural(count, { one: 'Opened once', other: 'Opened # times' }),
  shareReceived: (count: number) =>
    plural(count, { one: '# file received', other: '# files received' }),
  shareRevoke: 'Revoke',
  shareRevokeTitle: 'Revoke this link?',
  shareRevokeWarning: "It stops working for everyone who has it. This can't be undone.",
  shareRevoked: 'Link revoked',
  shareRevokeFailed: 'Failed to revoke the link',
});
