import { type Language, useMessages } from '@stowage/react-core';
import { intakeMessages } from './intake-messages';

/** The strings of the form field's first paint. */
export const fieldMessages = ({ plural }: Language) => ({
  ...intakeMessages,
  chooseFile: 'Choose a file, or drop it here',
  chooseFiles: 'Choose files, or drop them here',
  takePhoto: 'Take a photo',
  notAdded: (file: string, reason: string) => `${file} was not added. ${reason}`,
  moreNotAdded: (count: number) =>
    plural(count, { one: '# more was not added.', other: '# more were not added.' }),
  notAFile: 'It is a folder.',
  fieldIsFull: (limit: number) =>
    plural(limit, { one: 'You can add # file at most.', other: 'You can add # files at most.' }),
  stillUploading: 'Wait for the upload to finish.',
  stillCropping: 'Crop the photo, or cancel it.',
  stillFailed: 'An upload failed. Retry it, or remove it.',
});

export function useFieldMessages() {
  return useMessages('storage', fieldMessages);
}
