import type { Actor } from '../base/actor';
import type { Deps } from '../base/deps';
import { idsAlong } from './change-log';
import type { FileItem } from './items';
import { pathOf } from './places';

/** Announces that the API has given an actor a version's bytes. Delivery announces its own. */
export function announceDownload(
  { events, clock, config }: Deps<'events' | 'clock' | 'config'>,
  { workspaceId, subject, visit }: Actor,
  file: FileItem,
): void {
  events.emit('download', {
    workspaceId,
    subject,
    action: 'downloaded',
    uuid: file.version.id,
    path: pathOf(file),
    trail: idsAlong(file),
    at: clock.now(),
  });
  if (!visit) return;

  // What an outsider fetches is traffic, by whichever door.
  events.emit('hit', {
    workspaceId,
    at: clock.now(),
    kind: 'file',
    method: 'GET',
    host: new URL(config.publicUrl).hostname,
    path: pathOf(file),
    folderIds: file.ancestors.map(({ id }) => id),
    status: 200,
    cache: 'BYPASS',
    duration: 0,
    sentBytes: file.version.size,
    receivedBytes: 0,
    originalBytes: null,
    subject,
  });
}
