export const uploadKeyMessages = {
  uploadKeys: 'CDN Upload Keys',
  uploadKeysHint: 'A key lets a script or a form add files to one folder, and do nothing else.',
  noUploadKeys: 'No upload keys',
  createKey: 'Create New Key',
  key: 'Key',
  keyPending: 'Auto-generated after saving',
  keyHidden: 'Hidden',
  copyKey: 'Copy Key',
  keyUses: (count: string) => `Uploads: ${count}`,
  folderDeleted: 'Folder deleted',
  folderDeletedHint: 'Uploads are refused. Restore the folder, or enter another path.',

  allowedTypes: 'Allowed Upload Types',
  anyType: 'Any type',
  typeList: (types: string[]) => types.join(', '),
  searchTypes: 'Search file types...',
  noTypesFound: 'No file types found.',
  allowAnyType: 'Allow Any Type',
  typeGroups: {
    image: 'Image',
    archives: 'Archives',
    documents: 'Documents',
    video: 'Video',
    audio: 'Audio',
    code: 'Code',
    other: 'Other',
  },

  curlExample: 'curl Example',
  curlExampleHint: (folder: string) =>
    `Uploads a file to ${folder}. A name that is taken gets a number.`,
  copyCommand: 'Copy Command',

  deleteKey: 'Delete Key',
  deleteKeyQuestion: 'Are you sure you want to delete this key?',
  keyDeleted: 'Key deleted',
  deleteKeyFailed: 'Failed to delete key',
};
