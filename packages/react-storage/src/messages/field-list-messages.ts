import { type Language, useMessages } from '@stowage/react-core';
import { fieldMessages } from './field-messages';
import { uploadMessages } from './upload-messages';

/** With those of the field's list and its cropper, which load later. */
export const fieldListMessages = (language: Language) => ({
  ...fieldMessages(language),
  ...uploadMessages(language),
  attachedFile: 'Attached file',
  attachmentGone: 'This file is no longer available.',
  noRoomForUpload: 'There is no room for it.',
  removeAttachment: (file: string) => `Remove ${file}`,
  attachmentRemoved: (file: string) => `${file} removed`,
  moveEarlier: (file: string) => `Move ${file} up`,
  moveLater: (file: string) => `Move ${file} down`,
  movedTo: (file: string, place: number, total: number) =>
    `${file} is now ${language.number(place)} of ${language.number(total)}`,
  cropTitle: (file: string) => `Crop ${file}`,
  cropHint: 'Drag the photo, or move it with the arrow keys.',
  cropZoom: 'Zoom',
  crop: 'Crop',
  cropFailed: 'This browser cannot crop this photo.',
  uploadUncropped: 'Upload it whole',
});

export function useFieldListMessages() {
  return useMessages('storage', fieldListMessages);
}
