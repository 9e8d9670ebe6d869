export const settingsMessages = {
  readOnly: 'You can view these settings, but not change them.',
  changesDetected: 'New Changes Detected',
  discard: 'Discard',
  saveChanges: 'Save Changes',
  savingChanges: 'Saving Changes...',
  changesSaved: 'Changes Saved',
  saveFailed: 'Failed to save changes',
  active: 'Active',
  passive: 'Passive',
  enabled: 'Enabled',
  disabled: 'Disabled',
  seconds: 'seconds',

  general: 'General',
  workspaceName: 'Workspace Name',
  workspaceNameHint: 'What members see in the sidebar and in invitations.',
  workspacePath: 'Workspace Path',
  pathRedirects: (oldUrl: string) =>
    `Once you save, everything under ${oldUrl} redirects to the new path. The old path stays with this workspace: nobody else can take it, and you can go back to it.`,
  pathWarning: (oldUrl: string) =>
    `Changing the path breaks live URLs: everything under ${oldUrl} stops working when you save.`,
  uploadLogo: 'Upload Logo',
  logoHint: 'Shown beside the name. A square image fits best.',
  chooseLogo: 'Choose Image',
  removeLogo: 'Remove',

  access: 'Access',
  accessNames: { public: 'Public', private: 'Private' },
  accessHints: {
    public: 'Anyone who has its URL can read a file, unless it or its folder is set Private.',
    private: 'A file is served only to a signed URL, unless it or its folder is set Public.',
  },
  accessChanges: {
    public: {
      action: 'Make Public',
      question: 'Make this workspace public?',
      consequence:
        'Anyone who has or guesses its URL can then read every file, except for files and folders that are set Private themselves.',
      done: 'The workspace is public',
    },
    private: {
      action: 'Make Private',
      question: 'Make this workspace private?',
      consequence:
        'Its unsigned URLs stop working at once. Files and folders that are set Public themselves stay public.',
      done: 'The workspace is private',
    },
  },
  accessFailed: 'Failed to change access',

  cdn: 'CDN',
  secureMode: 'Secure Mode',
  secureModeHint:
    'Serves a file only to a signed URL, or to a page on an Allowed Domain. This stops hotlinking; secrets belong in a private folder.',
  secureWithoutDomains: 'With no Allowed Domains, only signed URLs work.',
  developmentMode: 'Development Mode',
  developmentModeHint:
    'Turns off the memory cache, browser caching, automatic optimization and minifying, so that every change shows at once.',
  photoLocation: 'Photo Location',
  photoLocationHint:
    'Whether unsigned URLs give out where a photo was taken. This changes no stored file.',
  photoLocationWarning: 'Anyone who can fetch a photo can read its GPS position.',
  locationRemoved: 'Removed',
  locationKept: 'Given Out',

  cdnCache: 'CDN Cache',
  cachingAlgorithm: 'Caching Algorithm',
  cachingAlgorithmHint:
    'Which file leaves a full cache: the least recently used (LRU) or the least frequently used (LFU).',
  lru: 'LRU',
  lfu: 'LFU',
  memoryCacheDuration: 'Memory Cache Duration',
  memoryCacheHint: "How long a file stays in the server's memory.",
  browserCacheDuration: 'Browser Cache Duration',
  browserCacheHint: 'How long a browser may reuse a file before it asks again.',
  purgeCache: 'Purge Cache',
  purgeCacheHint:
    "Drops a file, a folder or the whole workspace from the server's cache. Browsers keep their copies until those expire.",
  purgePath: 'File or Folder',
  purgePathHint: 'A path such as /images/logo.png. Leave it empty to purge the whole workspace.',
  purge: 'Purge',
  purgeEverything: 'Purge Everything',
  purged: 'Cache purged',
  purgeFailed: 'Failed to purge cache',

  cdnOptimization: 'CDN Optimization',
  imageOptimization: 'Image Optimization',
  imageOptimizationHint:
    'On Fly serves each browser the best format that it accepts. On Upload re-encodes the stored file, and does not keep the original. Either applies only when the result is smaller.',
  onFlyAndOnUpload: 'On Fly & On Upload',
  onFly: 'On Fly',
  onUpload: 'On Upload',
  scriptMinification: 'Script Minification',
  scriptMinificationHint:
    'Serves JavaScript and CSS minified. The stored files stay as they are, but the bytes served differ, so a page that loads one with an integrity hash will refuse it.',
  versions: 'Versions',
  versionsHint:
    'Uploading to a path that is taken adds a version. When disabled, it replaces the file.',

  deleteWorkspace: 'Delete Workspace',
  deleteWorkspaceHint:
    'Deletes every file, version and key for good, and stops all of its URLs. Its path is not given out again. This cannot be undone.',
  typeToConfirm: (name: string) => `Type “${name}” to confirm`,
  delete: 'Delete',
  workspaceDeleted: 'Workspace deleted',
  workspaceHoldsLocks: (cause: string) =>
    `${cause} A workspace cannot be deleted while anything in it is locked, or kept until a date.`,
  deleteWorkspaceFailed: 'Failed to delete workspace',
};
