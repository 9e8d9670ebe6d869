import type { Language } from '@stowage/react-core';

export const uploadMessages = ({ number, plural }: Language) => ({
  uploadDestination: (folder: string) => `Files will be added to ${folder}.`,
  dropFiles: 'Drag and drop files here, or click to select',
  roomForFiles: (count: number) =>
    count === 0
      ? 'There is no room for more files.'
      : plural(count, {
          one: 'There is room for # more file.',
          other: 'There is room for # more files.',
        }),
  uploadsAreFinal: 'What you upload cannot be changed afterwards.',
  uploadsAreReviewed: 'Uploads are reviewed before anyone can open them.',
  selectFolder: 'Select a folder',
  selectedFiles: (count: number) => `Selected Files: ${number(count)}`,
  removeAll: 'Remove all',
  uploadQueue: 'Upload Queue',
  kilobytes: (amount: string) => `${amount} KB`,
  percent: (percent: number) => `${number(percent)}%`,
  pending: 'Pending',
  completed: 'Completed',
  failed: 'Failed',
  cancelled: 'Cancelled',
  done: 'Done',
  uploading: (finished: number, total: number) =>
    `Uploading ${number(finished + 1)} of ${number(total)}`,
  preparingUploads: 'Reading files...',
  waiting: 'Waiting',
  waitingForServer: 'Waiting for the connection...',
  uploadsFailed: (count: number) =>
    plural(count, { one: '# upload failed', other: '# uploads failed' }),
  cancelUpload: (file: string) => `Cancel ${file}`,
  retryUpload: (file: string) => `Retry ${file}`,
  retryFailedUploads: 'Retry failed',
  dismissUploads: 'Dismiss',
  showQueue: 'Show queue',
  uploaded: (file: string) => `${file} uploaded successfully`,
  uploadedAsVersion: (version: number) => `It is now version ${number(version)}.`,
  uploadedBeside: (taken: string) => `The name ${taken} was taken.`,
  uploadFailed: (file: string, message: string) =>
    `Failed to upload ${file}: ${message || 'Upload failed'}`,
  uploadedMany: (count: number) => `${number(count)} files uploaded successfully`,
  newVersionsMade: (count: number) =>
    plural(count, { one: '# became a new version.', other: '# became new versions.' }),
  otherNamesTaken: (count: number) =>
    plural(count, { one: '# took another name.', other: '# took other names.' }),
  uploadFailedMany: (failed: number, total: number) =>
    `Failed to upload ${number(failed)} of ${number(total)} files`,

  fileChanged: 'The file has changed since it was chosen. Choose it again.',

  leftOut: (count: number) =>
    plural(count, {
      one: '# hidden or secret item was left out',
      other: '# hidden or secret items were left out',
    }),
  uploadLeftOut: 'Upload anyway',
  dismissLeftOut: 'Leave out',
  unfinishedUpload: (percent: number) =>
    `Stopped at ${number(percent)}%. Upload the same file again to go on from there.`,
  cancelFailed: (file: string) => `Failed to cancel ${file}`,

  namesTaken: (count: number) =>
    plural(count, { one: 'This file already exists', other: '# files already exist' }),
  namesTakenHint: 'Versions are disabled, so what you replace cannot be brought back.',
  namesTakenVersionHint: 'A new version takes over the address, and the earlier ones are kept.',
  moreTaken: (count: number) => `and ${number(count)} more`,
  newVersion: 'New version',
  replace: 'Replace',
  keepBoth: 'Keep both',
  skip: 'Skip',

  downloadReady: (name: string) => `${name} is ready`,
  downloadCancelled: 'The download was cancelled',
  downloadUnavailable: 'The server did not send it. Check your connection, and try again.',
});
