export type { Credentials, User } from './accounts';
export type { Activity, ActivityPage, ActivityQuery } from './activity';
export type { AuditEvent, AuditPage, AuditQuery } from './audit';
export { type CdnClient, type CdnClientOptions, createCdnClient } from './client';
export type { Actor, ServerConfig } from './discovery';
export type { Annotation, Review } from './files/annotating';
export type {
  Change,
  ChangeFilters,
  ChangePage,
  ChangeQuery,
  EntryPage,
  ListFilters,
  ListQuery,
} from './files/browsing';
export type { InventoryRow, UploadBatch } from './files/copying';
export { downloadUrl } from './files/download-url';
export type { FileContent, NewVersion, Overwrite } from './files/editing';
export type { Access, Entry, FileEntry, FolderEntry } from './files/entries';
export type { ChangeBatch, FollowOptions } from './files/follow';
export type {
  AccessChange,
  LockChange,
  RestoredEntry,
  RestoreOptions,
  VersionTarget,
} from './files/organising';
export { type RetryOptions, withRetries } from './files/retrying';
export type { BulkAction, BulkOutcome, Selection } from './files/selections';
export type { UnfinishedUpload } from './files/unfinished';
export type { IfTaken, Upload, UploadOptions } from './files/upload';
export type { Invitation, Notification, PendingInvitation } from './invitations';
export type { ApiKey, EmbedToken, Job, RootUsage, TokenRequest, UsageQuery } from './keys';
export type { Mailed, MailState } from './mail';
export type { Member, Profile } from './members';
export { preloadClient } from './preload';
export {
  type CdnError,
  CdnRequestError,
  type ErrorCode,
  type Failure,
  type Result,
  type Success,
  unwrap,
} from './result';
export type { Metadata, MetadataValue, Status } from './rules/annotations';
export type { AuditAction, AuditTopic } from './rules/audit';
export type { Feature } from './rules/features';
// The rules that a file browser's first paint needs. From `rules`, some bundlers would add the others.
export type { Grant } from './rules/grants';
export { type ImageOptions, imageSrcSet, imageUrl } from './rules/image-urls';
export { gainedByMove, type Obstacle, obstacleTo } from './rules/obstacles';
export { baseName, joinPath, labelledNames, parentPath, splitPath } from './rules/paths';
export type { FilePermission, Permission, Role } from './rules/permissions';
export { can } from './rules/permissions';
export type { ErrorDetails } from './rules/problems';
export type { ShareMode } from './rules/shares';
export type { WebhookEventType } from './rules/webhooks';
export type { Authenticator, Proof, Security, UserSession } from './security';
export type { SettingsChanges, UploadKey, UploadKeyDraft, WorkspaceSettings } from './settings';
export type {
  NewShare,
  Share,
  SharedEntry,
  ShareLimits,
  ShareOpening,
  ShareQuery,
  Visit,
} from './shares';
export type { PrunedReleases, Release, ReusedFile, Site } from './sites';
export type { LogPage, LogQuery, LogRow, TimeRange, TopFile } from './traffic/calls';
export type { TrafficBucket, TrafficSeries, TrafficTotals } from './traffic/series';
export type { CallOptions, Progress, TransferOptions } from './transport/call-options';
export { createIdempotencyKey } from './transport/idempotency-key';
export { isTransient } from './transport/transient';
export type { UploadSource } from './uploads/arrivals';
export type { BatchOptions } from './uploads/batch-options';
export type { ConflictChoice, ConflictPolicy } from './uploads/conflicts';
export { isFinished, type UploadItem, type UploadProgress } from './uploads/items';
export type { QueuedUpload } from './uploads/jobs';
export type { ConflictQuestion, LeftOutOffer, UploadPrompts } from './uploads/prompts';
export { createUploadQueue, type UploadQueue, type UploadQueueState } from './uploads/upload-queue';
export type {
  NewWebhook,
  Webhook,
  WebhookAttempt,
  WebhookDelivery,
  WebhookDeliveryPage,
  WebhookEvent,
} from './webhooks';
export type { Workspace } from './workspaces';
