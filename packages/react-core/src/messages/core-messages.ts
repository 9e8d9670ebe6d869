import type { activityMessages } from './activity-messages';

export const coreMessages = {
  cancel: 'Cancel',
  close: 'Close',
  create: 'Create',
  loading: 'Loading...',
  retry: 'Try again',
  somethingWentWrong: 'Something went wrong',
  loadFailed: 'This could not be loaded. Check your connection, or reload the page.',
  noToken: 'You could not be signed in. Try again, or reload the page.',
  noPermission: 'You do not have access to this',
  takingLonger: 'This is taking longer than usual...',
  timedOut: 'Request timed out please try again later',
  toasts: 'Status messages',
  copied: 'Copied to clipboard',
  copyFailed: 'The browser did not allow copying',
  /** Each is 1,024 times the one before. */
  byteUnits: ['B', 'KB', 'MB', 'GB', 'TB'],
  /** In place of the server's English: by the reason in an error's details, or else by its code. */
  refusals: {} as Partial<Record<string, (value?: number | string) => string>>,
  usage: (used: string, total: string) => `${used} / ${total}`,
};

export type CoreMessages = typeof coreMessages;

/** With those that load later, and bring their own English. */
export type AllCoreMessages = CoreMessages & typeof activityMessages;
