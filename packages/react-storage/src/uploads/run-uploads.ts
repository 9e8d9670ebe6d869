import {
  type Actor,
  type CdnError,
  CdnRequestError,
  isFinished,
  type UploadItem,
  unwrap,
} from '@stowage/api-client';
import { baseName, parentPath } from '@stowage/api-client/rules';
import { refreshFiles } from '../listing/queries';
import { announce, type UploadContext } from './announce';
import { type Arrival, readArrivals, type Source } from './arrivals';
import { type ConflictPolicy, settleConflicts } from './conflicts';
import { limitCheck } from './limits';
import { viewOf } from './queue-view';
import { warnBeforeLeaving } from './warn-before-leaving';

export interface AddOptions {
  /** Where the files go. `/` by default. */
  folder?: string;
  /** What to do about taken names where the workspace keeps no versions. `keep-both` by default. */
  onConflict?: ConflictPolicy;
}

/** Takes files from the user's hand to the server, and tells how each ended. */
export async function addUploads(
  context: UploadContext,
  sources: readonly Source[],
  { folder = '/', onConflict = 'keep-both' }: AddOptions,
): Promise<UploadItem[]> {
  const { cdn, messages } = context;
  const view = viewOf(cdn.uploads);
  const { files, emptyFolders, unreadable } = await view.whilePreparing(
    readArrivals(sources, folder),
  );
  const { accepted, refused } = await admit(context, files, onConflict);
  // The host has switched customer meanwhile, and these files are the last one's.
  if (!cdn.isCurrent()) return [];

  const unread: CdnError = { code: 'invalid_input', message: messages.unreadable };
  const turnedAway = refuse(context, [...refused, ...unreadable.map((it) => failed(it, unread))]);
  const [sent, unmade] = await follow(
    context,
    Promise.all([cdn.uploads.add(accepted), createFolders(context, emptyFolders)]),
  );
  announce(context, sent);
  return [...turnedAway, ...refuse(context, unmade), ...sent];
}

export async function retryUploads(context: UploadContext, id?: number): Promise<UploadItem[]> {
  const sent = await follow(context, context.cdn.uploads.retry(id));
  announce(context, sent);
  return sent;
}

/** Holds the page open for as long as the work runs, and then brings the listings up to date. */
async function follow<Value>({ cdn }: UploadContext, work: Promise<Value>): Promise<Value> {
  const value = await work.finally(warnBeforeLeaving());
  void refreshFiles(cdn);
  return value;
}

/** Parts the files that are worth sending from those that the server would refuse. */
async function admit(context: UploadContext, files: Arrival[], onConflict: ConflictPolicy) {
  const { client, uploads } = context.cdn;
  try {
    // Asked afresh, since room may have been freed or Versions turned off a moment ago.
    const actor = await unwrap(client.actor());
    const queued = uploads.getItems().filter((item) => !isFinished(item));
    const check = limitCheck(
      actor,
      queued.reduce((bytes, { size }) => bytes + size, 0),
    );
    const reasons = reasonsFor(context, actor);

    const accepted: Arrival[] = [];
    const refused: UploadItem[] = [];
    for (const file of actor.versions ? files : await settleConflicts(client, files, onConflict)) {
      const code = check(file);
      if (code) refused.push(failed(file, { code, message: reasons[code] }));
      else accepted.push(file);
    }
    return { accepted, refused };
  } catch (error) {
    if (!(error instanceof CdnRequestError)) throw error;
    return { accepted: [], refused: files.map((file) => failed(file, error)) };
  }
}

function reasonsFor({ messages, format }: UploadContext, { limits }: Actor) {
  return {
    type_not_allowed: messages.typeNotAllowed(limits.allowedTypes ?? []),
    too_large: messages.fileTooLarge(format.bytes(limits.maxFileSize)),
    quota_exceeded: messages.noRoom,
  };
}

/** Gives the folders that could not be made. */
async function createFolders({ cdn }: UploadContext, paths: string[]) {
  const unmade: UploadItem[] = [];
  for (const path of paths) {
    if (!cdn.isCurrent()) break;
    const created = await cdn.client.files.create({ path, kind: 'folder' });
    if (created.ok) continue;
    const occupant = await cdn.client.files.get({ path });
    if (occupant.ok && occupant.data.kind === 'folder') continue;
    unmade.push(failed({ folder: parentPath(path), name: baseName(path) }, created.error));
  }
  return unmade;
}

function refuse(context: UploadContext, items: UploadItem[]): UploadItem[] {
  if (items.length === 0) return items;
  announce(context, items);
  return viewOf(context.cdn.uploads).showRefused(items);
}

function failed(
  { folder, name, file }: { folder: string; name: string; file?: Blob },
  error: CdnError,
): UploadItem {
  return { id: 0, folder, name, size: file?.size ?? 0, loaded: 0, status: 'error', error };
}
