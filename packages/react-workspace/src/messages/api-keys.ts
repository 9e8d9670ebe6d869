import type { Permission } from '@stowage/api-client';

export const apiKeyMessages = {
  apiKeys: 'API Keys',
  apiKeysHint: 'Your server uses one to call the API, and to mint tokens for embedded widgets.',
  noApiKeys: 'No API keys',
  permissions: 'Permissions',
  created: 'Created',
  madeBy: (name: string) => `by ${name}`,
  madeByFormer: (name: string) => `by ${name}, who has left`,
  unknownMaker: 'maker not recorded',
  lastUsed: 'Last Used',
  noUse: 'No use recorded',

  keyLifetime: 'Expires',
  keyLifetimeHint: 'Its tokens stop working when it does.',
  keyLifetimes: {
    never: 'Never',
    7: 'In 7 days',
    30: 'In 30 days',
    90: 'In 90 days',
    365: 'In a year',
  },
  keyExpiresOn: (time: string) => `Expires ${time}`,
  keyExpired: 'Expired',

  createApiKey: 'Create API Key',
  apiKeyCreated: 'API key created',
  createApiKeyFailed: 'Failed to create API key',
  permissionHints: {
    'files:read': 'List and download',
    'files:write': 'Upload, edit and move',
    'files:delete': 'Trash and restore',
    'files:purge': 'Delete permanently',
    'files:publish': 'Make public or private',
    'files:lock': 'Lock and unlock',
    'files:annotate': 'Set metadata and labels',
    'files:review': 'See, approve and reject pending files',
    'files:share': 'Make and revoke share links',
    'analytics:read': 'See traffic',
    'members:read': 'See members',
    'members:manage': 'Manage members',
    'settings:read': 'See settings',
    'settings:manage': 'Change settings',
  } satisfies Record<Permission, string>,

  secretWarning: 'Copy the key now: it is shown only this once. Keep it on your server.',
  snippet: 'Snippet',
  copySnippet: 'Copy Snippet',
  snippetHints: {
    curl: 'Mints a token from a terminal.',
    'Node.js': 'Mints a token on your server, with the key in STOWAGE_KEY.',
    React: 'Shows the files in your page, with a token from your server.',
  },

  revokeApiKey: 'Revoke API Key',
  revokeApiKeyQuestion: (name: string) =>
    `“${name}” and every token that it minted will stop working at once, and so will the invitations that they sent.`,
  apiKeyRevoked: 'API key revoked',
  revokeApiKeyFailed: 'Failed to revoke API key',
};
