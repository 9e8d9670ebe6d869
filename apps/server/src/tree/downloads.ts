import type { Actor } from '../base/actor';
import type { Deps } from '../base/deps';
import { idsAlong } from './change-log';
import type { FileItem } from './items';
import { pathOf } from './places';

/** Announces that the API has given an actor a version's bytes. Delivery announces its own. */
export function announceDownload(
  { events, clock }: Deps<'events' | 'clock'>,
  { workspaceId, subject }: Actor,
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
}
