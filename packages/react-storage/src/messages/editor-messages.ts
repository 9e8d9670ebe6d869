export const editorMessages = {
  editFile: (title: string) => `Edit file ${title}`,
  contentsOf: (name: string) => `Contents of ${name}`,
  fetchFailed: 'Failed to fetch file',
  language: 'Language',
  plainText: 'Text',
  fontSize: 'Font size',
  points: (points: number) => `${points} pt`,
  minifyCode: 'Minify Code',
  minifyFailed: (reason: string) => `The code could not be minified. ${reason}`,

  overwrite: 'Overwrite',
  saveAsNew: 'Save as new',
  saving: 'Saving...',
  saved: 'Saved',
  overwriteUndone: (name: string) => `"${name}" has its earlier content again`,
  deletedByOther:
    'This file has been deleted since you opened it. Your text is still here: try Save as new, or restore the file and save again.',
  savedByOther:
    'Someone else has saved this file since you opened it. Your text is still here: Save as new keeps both.',
  changedWhileOpen: 'Someone else has saved this file. Open it again to see their text.',
  deletedWhileOpen: 'This file has been deleted since you opened it.',
  overtook: (version: number) =>
    `Someone else saved this file while you were editing. Their text is kept as version ${version}.`,

  unsavedChanges: 'Unsaved changes',
  olderVersion: 'Older version',
  discardChanges: 'Discard your changes?',
  discardChangesHint: (name: string) => `Your changes to ${name} have not been saved.`,
  discard: 'Discard',

  readOnlyText: 'Read-only',
  isNotUtf8:
    'This file is read-only because it is not UTF-8. Characters that could not be read are shown as \uFFFD.',
  cannotEdit: 'This file cannot be edited here',
  notText: 'It holds null bytes, so it is not a text file, or its encoding is not UTF-8.',
  tooLargeToEdit: (limit: string) => `The editor opens files of up to ${limit}.`,
};
