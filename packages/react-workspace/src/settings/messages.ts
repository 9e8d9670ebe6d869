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
  pathWarning: (oldUrl: string) =>
    `Changing the path breaks live URLs: everything under ${oldUrl} stops working when you save.`,
  uploadLogo: 'Upload Logo',
  logoHint: 'Shown beside the name. A square image fits best.',
  chooseLogo: 'Choose Image',

  cdn: 'CDN',
  secureMode: 'Secure Mode',
  secureModeHint:
    'Serves a file only to a signed URL, or to a page on an Allowed Domain. This stops hotlinking; secrets belong in a private folder.',
  secureWithoutDomains: 'With no Allowed Domains, only signed URLs work.',
  developmentMode: 'Development Mode',
  developmentModeHint:
    'Turns off the memory cache, browser caching, automatic optimization and minifying, so that every change shows at once.',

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
  scriptMinificationHint: 'Serves JavaScript and CSS minified. The stored files stay as they are.',
  versions: 'Versions',
  versionsHint:
    'Uploading to a path that is taken adds a version. When disabled, it replaces the file.',

  deleteWorkspace: 'Delete Workspace',
  deleteWorkspaceHint:
    'Deletes every file, version and key for good, and stops all of its URLs. This cannot be undone.',
  typeToConfirm: (name: string) => `Type “${name}” to confirm`,
  delete: 'Delete',
  workspaceDeleted: 'Workspace deleted',
  deleteWorkspaceFailed: 'Failed to delete workspace',
};
