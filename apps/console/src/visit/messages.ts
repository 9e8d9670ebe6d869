import { localize } from '../language';

/** The strings of the page that a share link opens. */
export const english = {
  opening: 'Opening the link',
  ended: 'This link is not available',
  endedHint: 'It may have expired or been revoked. Ask whoever sent it for a new one.',
  locked: 'This link needs a password',
  password: 'Password',
  open: 'Open',
  until: (time: string) => `Available until ${time}`,

  files: 'Shared files',
  top: 'All files',
  download: 'Download',
  downloadAll: 'Download all',
  downloadFailed: 'The download failed',

  request: 'Send files',
  requestHint: (workspace: string) => `They go to ${workspace}. Other visitors can't see them.`,
  yourName: 'Your name',
  nameNeeded: 'Enter your name, so that they know whom the files are from.',
  send: (count: number) => (count === 1 ? 'Send it' : `Send ${count} items`),
  received: (count: number, workspace: string) =>
    `${workspace} has received ${count === 1 ? 'your file' : `your ${count} files`}`,
  receipt: (name: string, time: string) => `Sent by ${name} on ${time}`,
};

export const messages = await localize('visit', english);
