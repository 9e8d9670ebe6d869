export {
  CODE_LENGTH,
  MIN_PASSWORD_LENGTH,
  normalizeCode,
  normalizeEmail,
  type SsoFailure,
} from './rules/accounts';
export {
  ANNOTATION_LIMITS,
  type Metadata,
  type MetadataValue,
  STATUSES,
  type Status,
} from './rules/annotations';
export {
  AUDIT_ACTIONS,
  AUDIT_TOPICS,
  type AuditAction,
  type AuditTopic,
  auditTopicOf,
  canSeeAudit,
} from './rules/audit';
export { bucketOf, bucketSize, bucketStarts, WIRE_TIME_OFFSET } from './rules/chart-buckets';
export { encodePath, pictureUrl } from './rules/delivery-urls';
export { normalizeDomain, parseDomains } from './rules/domains';
export { FEATURES, type Feature } from './rules/features';
export {
  copyName,
  guessKind,
  isOfType,
  numberedName,
  spellingsOf,
  splitExtension,
} from './rules/file-names';
export { FILE_TYPE_GROUPS } from './rules/file-types';
export {
  ANY_NAME,
  type Grant,
  type GrantSet,
  isListedAt,
  MAX_GRANTS,
  mayAdd,
  type Rights,
  rightsAlong,
  rightsOf,
} from './rules/grants';
export { type ImageOptions, imageSrcSet, imageUrl } from './rules/image-urls';
export { isLeftOut } from './rules/left-out';
export {
  canChangeRole,
  canDeleteWorkspace,
  canInvite,
  canKick,
  canLeave,
  canManageKeys,
  canRevokeInvitation,
} from './rules/members';
export { foldCase, searchKey, searchPrefix, sortKey } from './rules/name-keys';
export {
  type Guarded,
  gainedByMove,
  MAX_RETENTION_YEARS,
  type Obstacle,
  obstacleTo,
} from './rules/obstacles';
export {
  baseName,
  joinPath,
  nameProblem,
  PATH_LIMITS,
  parentPath,
  pathProblem,
  splitPath,
} from './rules/paths';
export {
  can,
  defaultApiKeyPermissions,
  type FilePermission,
  isFilePermission,
  isWorkspaceWide,
  PERMISSIONS,
  type Permission,
  permissionsOfRole,
  type Role,
} from './rules/permissions';
export { type ErrorDetails, type Problem, REASONS } from './rules/problems';
export { PERMISSION_OF_MODE, SHARE_LIMITS, SHARE_MODES, type ShareMode } from './rules/shares';
export { BATCH_LIMITS } from './rules/upload-sizes';
export { MAX_WEBHOOKS, WEBHOOK_EVENTS, type WebhookEventType } from './rules/webhooks';
export {
  isUuid,
  normalizeWorkspacePath,
  suggestWorkspacePath,
  workspacePathProblem,
} from './rules/workspace-paths';
