import type { Tables } from '../db/tables';
import type { TrafficTables } from '../traffic/tables';

/** Each table's key, or null to leave it out. A new table doesn't compile until it is listed. */
type Plan<Schema> = { [Table in keyof Schema]: (keyof Schema[Table] & string)[] | null };

/** In an order in which no row refers to a later one. */
export const MAIN_PLAN: Plan<Tables> = {
  users: ['id'],
  sessions: ['secretHash'],
  codes: ['userId', 'purpose'],
  resets: ['secretHash'],
  pictures: ['id'],
  workspaces: ['id'],
  formerPaths: ['pathKey'],
  members: ['workspaceId', 'userId'],
  invitations: ['id'],
  apiKeys: ['id'],
  uploadKeys: ['workspaceId', 'id'],
  nodes: ['id'],
  versions: ['id'],
  changes: ['workspaceId', 'write', 'position'],

  // Work under way, which belongs to the running server. A restored mail would be sent again.
  mails: null,
  rateLimits: null,
  uploads: null,
  uploadParts: null,
  archives: null,
  replies: null,
  looseBlobs: null,
  backups: null,
};

export const TRAFFIC_PLAN: Plan<TrafficTables> = {
  hits: ['id'],
  minutes: ['scopeId', 'start'],
  fileHours: ['scopeId', 'start', 'path'],
  memory: ['scopeId', 'start'],
};
