import type { CdnClient } from '../client';
import { withRetries } from '../files/retrying';
import { type CdnError, CdnRequestError } from '../result';
import { baseName, joinPath, parentPath } from '../rules/paths';
import { identityChanged } from '../transport/tokens';
import { admit, type Survey, survey } from './admission';
import { type Ask, pathFrom } from './anchors';
import { type Arrivals, readPlaced, readSources, type UploadSource } from './arrivals';
import type { BatchOptions } from './batch-options';
import { type ConflictChoice, type ConflictPolicy, pathOf, type Settled } from './conflicts';
import { isFinished, type UploadItem } from './items';
import type { Jobs, QueuedUpload, Refusal } from './jobs';
import type { ConflictQuestion, Prompts } from './prompts';
import { findUnchangeable } from './unchangeable';

/** A batch is `held-up` while it waits for the server, and `surveyed` once that has answered. */
export type Stage = 'preparing' | 'held-up' | 'surveyed';

/** What the queue gives to the files of one drop. */
export interface Batch {
  client: CdnClient;
  jobs: Jobs;
  prompts: Prompts;
  /** Aborted when all uploads are cancelled. */
  signal: AbortSignal;
  /** False once the queue is someone else's than when the files were chosen. */
  isCurrent(): boolean;
  setStage(stage: Stage): void;
  /** Starts another batch. */
  begin(run: (batch: Batch) => Promise<UploadItem[]>): Promise<UploadItem[]>;
}

/** Takes files from the user's hand to the server. */
export async function uploadSources(
  batch: Batch,
  sources: readonly UploadSource[],
  options: BatchOptions,
): Promise<UploadItem[]> {
  const folder = joinPath(options.folder ?? '/');
  return upload(batch, await readSources(sources, folder), { ...options, folder });
}

/** @param earlier The survey of the batch that left these files behind, whose folders they follow. */
async function upload(
  batch: Batch,
  arrivals: Arrivals,
  options: BatchOptions,
  earlier?: Survey,
): Promise<UploadItem[]> {
  const { jobs, setStage } = batch;
  const { files, emptyFolders, unreadable, leftOut } = arrivals;
  const isDropped = () => batch.signal.aborted || !batch.isCurrent();
  function refuse(refusals: Refusal[]) {
    if (refusals.length === 0) return [];
    const items = jobs.refuse(refusals);
    options.onSettled?.(items);
    return items;
  }

  const ask = askerFor(batch, (isWaiting) => setStage(isWaiting ? 'held-up' : 'preparing'));
  const keptBeside = new Set<string>();
  async function askAbout(paths: string[], keepsVersions: boolean) {
    const unchangeable = await findUnchangeable(askerFor(batch), paths);
    for (const path of unchangeable) keptBeside.add(path);
    return isDropped() ? undefined : askUser(batch, { paths, unchangeable, keepsVersions });
  }
  const policyFor = (keepsVersions: boolean): ConflictPolicy =>
    options.onConflict ?? (options.asks ? (paths) => askAbout(paths, keepsVersions) : 'version');
  const surveyed = await survey(ask, arrivals, { ...options, policyFor }, earlier).catch(
    asRequestError,
  );
  setStage('surveyed');
  if (isDropped()) return [];
  if (surveyed instanceof CdnRequestError) {
    const places = [...files, ...unreadable, ...emptyFolders.map(placeOf)];
    return refuse(places.map((place) => ({ ...place, error: surveyed })));
  }

  const queued = () => jobs.items().filter((item) => !isFinished(item));
  const { accepted, refused, isCalledOff, end } = await admit(files, surveyed, options, queued);
  if (isCalledOff || isDropped()) return [];
  offerLeftOut(batch, leftOut, options, surveyed);

  const error: CdnError = { code: 'invalid_input', message: options.reasons.unreadable };
  const turnedAway = refuse([...refused, ...unreadable.map((place) => ({ ...place, error }))]);
  const uploads = accepted.map(
    (file): Settled => (keptBeside.has(pathOf(file)) ? { ...file, ifTaken: 'keep-both' } : file),
  );
  const [sent, unmade] = await Promise.all([
    jobs.add(uploads.map((file) => anchored(file, surveyed))),
    createFolders(batch, emptyFolders, surveyed),
  ]).finally(end);
  options.onSettled?.(sent);
  return [...turnedAway, ...refuse(isDropped() ? [] : unmade), ...sent];
}

function askerFor(
  { client, signal, isCurrent }: Batch,
  onWaiting?: (isWaiting: boolean) => void,
): Ask {
  const mayAsk = () => !signal.aborted && isCurrent();
  return (call) =>
    withRetries(async () => (mayAsk() ? call(client) : identityChanged()), { signal, onWaiting });
}

async function askUser({ prompts }: Batch, question: Omit<ConflictQuestion, 'onAnswer'>) {
  let remove: (() => void) | undefined;
  const choice = await new Promise<ConflictChoice | undefined>((onAnswer) => {
    remove = prompts.put('questions', { ...question, onAnswer });
  });
  remove?.();
  return choice;
}

function anchored(file: Settled, { anchorOf }: Survey): QueuedUpload {
  const anchor = anchorOf(file.folder);
  const folder = pathFrom(anchor, file.folder);
  return { ...file, parent: anchor.uuid, parentPath: anchor.path, folder };
}

function offerLeftOut(
  { prompts, begin, isCurrent }: Batch,
  leftOut: Arrivals['leftOut'],
  options: BatchOptions,
  surveyed: Survey,
): void {
  const paths = [...new Set(leftOut.map(({ path }) => path))];
  if (paths.length === 0) return;

  function answer(isWanted: boolean) {
    if (!isWanted || !isCurrent()) return;
    void begin(async (batch) => upload(batch, await readPlaced(leftOut), options, surveyed));
  }
  if (options.onLeftOut) options.onLeftOut({ paths, onAnswer: answer });
  else {
    const remove = prompts.put('offers', {
      paths,
      onAnswer(isWanted) {
        remove();
        answer(isWanted);
      },
    });
  }
}

/** Gives the folders that could not be made. */
async function createFolders(batch: Batch, paths: string[], { anchorOf }: Survey) {
  const ask = askerFor(batch);
  const unmade: Refusal[] = [];
  for (const wanted of paths) {
    const anchor = anchorOf(wanted);
    if (anchor.path === wanted) continue;
    const folder = { parent: anchor.uuid, path: pathFrom(anchor, wanted), kind: 'folder' } as const;
    const created = await ask(({ files }) => files.create(folder));
    if (created.ok) continue;
    const occupant = await ask(({ files }) => files.get({ path: wanted }));
    if (occupant.ok && occupant.data.kind === 'folder') continue;
    unmade.push({ ...placeOf(wanted), error: created.error });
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
