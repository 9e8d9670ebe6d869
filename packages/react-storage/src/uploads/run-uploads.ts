import {
  type CdnError,
  CdnRequestError,
  type QueuedUpload,
  type UploadItem,
} from '@stowage/api-client';
import { baseName, joinPath, parentPath } from '@stowage/api-client/rules';
import { refresh } from '@stowage/react-core';
import { refreshFiles } from '../queries/listings';
import { admit, askerFor, type Survey, survey } from './admission';
import { pathFrom } from './anchors';
import { announce, type UploadContext } from './announce';
import { type Arrivals, readPlaced, readSources, type Source } from './arrivals';
import type { BatchOptions } from './batch-options';
import type { Settled } from './conflicts';
import { viewOf } from './queue-view';
import { failed, refuse } from './refusals';
import { warnBeforeLeaving } from './warn-before-leaving';

/** Takes files from the user's hand to the server, and tells how each ended. */
export function addUploads(
  context: UploadContext,
  sources: readonly Source[],
  options: BatchOptions,
): Promise<UploadItem[]> {
  const folder = joinPath(options.folder ?? '/');
  return follow(context, runBatch(context, readSources(sources, folder), { ...options, folder }));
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
  void refresh(cdn, 'uploads');
  return value;
}

/** @param earlier The survey of the batch that left these files behind, whose folders they follow. */
async function runBatch(
  context: UploadContext,
  reading: Promise<Arrivals>,
  options: BatchOptions,
  earlier?: Survey,
): Promise<UploadItem[]> {
  const { cdn, messages } = context;
  const surveyed = await viewOf(cdn.uploads).whilePreparing(async (onWaiting) =>
    survey(askerFor(cdn, onWaiting), await reading, options, earlier).catch(asRequestError),
  );
  const { files, emptyFolders, unreadable, leftOut } = await reading;
  // The host has switched customer meanwhile, and these files are the last one's.
  if (!cdn.isCurrent()) return [];
  if (surveyed instanceof CdnRequestError) {
    const places = [...files, ...unreadable, ...emptyFolders.map(placeOf)];
    return refuse(
      context,
      places.map((place) => failed(place, surveyed)),
    );
  }

  const { accepted, refused, isCalledOff, end } = await admit(context, files, surveyed, options);
  if (isCalledOff || !cdn.isCurrent()) return [];
  offerLeftOut(context, leftOut, options, surveyed);

  const unread: CdnError = { code: 'invalid_input', message: messages.unreadable };
  const turnedAway = refuse(context, [...refused, ...unreadable.map((it) => failed(it, unread))]);
  const [sent, unmade] = await Promise.all([
    cdn.uploads.add(accepted.map((file) => anchored(file, surveyed))),
    createFolders(context, emptyFolders, surveyed),
  ]).finally(end);
  announce(context, sent);
  return [...turnedAway, ...refuse(context, unmade), ...sent];
}

function anchored(file: Settled, { anchorOf }: Survey): QueuedUpload {
  const anchor = anchorOf(file.folder);
  const folder = pathFrom(anchor, file.folder);
  return { ...file, parent: anchor.uuid, parentPath: anchor.path, folder };
}

function offerLeftOut(
  context: UploadContext,
  leftOut: Arrivals['leftOut'],
  options: BatchOptions,
  surveyed: Survey,
): void {
  const { messages, toast } = context;
  const paths = [...new Set(leftOut.map(({ path }) => path))];
  if (paths.length === 0) return;
  const upload = () =>
    void follow(context, runBatch(context, readPlaced(leftOut), options, surveyed));

  if (options.prompts) options.prompts.offer(paths, upload);
  else {
    toast.show({
      type: 'info',
      title: messages.leftOut(paths.length),
      description: [...new Set(paths.map(baseName))].slice(0, 10).join(', '),
      action: { label: messages.uploadLeftOut, onClick: upload },
    });
  }
}

/** Gives the folders that could not be made. */
async function createFolders({ cdn }: UploadContext, paths: string[], { anchorOf }: Survey) {
  const ask = askerFor(cdn);
  const unmade: UploadItem[] = [];
  for (const wanted of paths) {
    const anchor = anchorOf(wanted);
    if (anchor.path === wanted) continue;
    const folder = { parent: anchor.uuid, path: pathFrom(anchor, wanted), kind: 'folder' } as const;
    const created = await ask(({ files }) => files.create(folder));
    if (created.ok) continue;
    const occupant = await ask(({ files }) => files.get({ path: wanted }));
    if (occupant.ok && occupant.data.kind === 'folder') continue;
    unmade.push(failed(placeOf(wanted), created.error));
  }
  return unmade;
}

function placeOf(path: string) {
  return { folder: parentPath(path), name: baseName(path) };
}

function asRequestError(error: unknown): CdnRequestError {
  if (error instanceof CdnRequestError) return error;
  throw error;
}
