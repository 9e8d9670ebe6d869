/** The calls beyond the basic set, by the names under which `GET /v1/config` lists them. */
export const FEATURES = [
  'list',
  'entry',
  'changes',
  'access',
  'sign',
  'tus',
  'bulk',
  'zip',
  'versions',
  'actor',
  'apiKeys',
  'embedTokens',
  'members',
  'invitations',
  'changePassword',
  'deleteWorkspace',
  'purge',
  'logPages',
  'topFiles',
] as const;

export type Feature = (typeof FEATURES)[number];
