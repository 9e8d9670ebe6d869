import type { Language } from '@stowage/react-core';
import { itemsIn } from './interaction-messages';

/** What grants and locks keep the user from. */
export const obstacleMessages = (language: Language, items = itemsIn(language)) => ({
  notPermitted: 'You have no permission for this here.',
  fileLocked: 'Locked: it cannot be changed, moved or deleted.',
  folderLocked: 'Locked: the folder itself cannot be renamed, moved or deleted.',
  keptUntil: (time: string) => `Kept until ${time}: nobody can change, move or delete it.`,
  holdsLocks: 'Something in it is locked.',
  readOnlyFolder: 'Read-only: you can open and download what is in this folder, but not change it.',
  readOnlyFile: 'You can open and download this file, but not change it.',
  uploadOnlyFolder: 'This folder only takes uploads',
  uploadOnlyFolderHint: 'Drop files here to send them. They will not be listed for you.',
  chooseUploads: 'Choose files',

  rowsChecked: 'The selection has been checked',
  notPossible: (action: string, subject: string) => `${action} is not possible for ${subject}`,
  someLeftAlone: (kept: number, count: number) =>
    `${language.number(kept)} of ${items(count)} will be left out`,
  someLeftAloneHint: (action: string, count: number) =>
    `${action} applies only to the other ${count === 1 ? 'one' : language.number(count)}.`,
  cannotMoveHere: 'You have no permission to move this here.',
  cannotReplace: (count: number) =>
    language.plural(count, {
      one: 'It is locked, or not yours to change, so it cannot be replaced.',
      other: 'They are locked, or not yours to change, so they cannot be replaced.',
    }),
  someKeptBeside: (count: number) =>
    language.plural(count, {
      one: '# of them is locked, or not yours to change. It stays, and yours gets a number.',
      other: '# of them are locked, or not yours to change. They stay, and yours get a number.',
    }),
});
