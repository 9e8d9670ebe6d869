import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { CdnRequestError, type ErrorCode, unwrap } from '../result';
import { joinPath } from '../rules/paths';
import { RESUMABLE_ABOVE } from '../rules/upload-sizes';
import { batchesOf } from './batches';
import { DiskBlob } from './disk-blob';
import type { LocalFile } from './local-tree';
import { isLocalFault, type Run, unlessMissing } from './run';
import { nameOf, parentOf } from './trees';

const REQUESTS_AT_ONCE = 4;

/** These concern one file. After any other refusal, the rest would fail too. */
const FILE_FAULTS: ErrorCode[] = [
  'invalid_path',
  'invalid_input',
  'forbidden',
  'path_taken',
  'too_large',
  'type_not_allowed',
  'locked',
  'file_changed',
];

/** Uploads files below the folder `parent`: small ones many at a time, and large ones resumably. */
export async function sendFiles(run: Run, parent: string, files: readonly LocalFile[]) {
  run.expect(files);
  await run.each(batchesOf(files), REQUESTS_AT_ONCE, async (batch) => {
    if (batch.length > 1 && (await sendBatch(run, parent, batch))) return;
    for (const file of batch) {
      await sendMakingRoom(run, parent, file).catch((error) => {
        passOver(run, file.path, error);
        run.settle(file);
      });
    }
  });
}

export function createFolders(run: Run, parent: string, paths: Iterable<string>) {
  const { files } = run.client;
  return run.each(paths, REQUESTS_AT_ONCE, (path) =>
    run
      .call((options) => files.create({ path, parent, kind: 'folder' }, options))
      .then(() => run.created(path))
      .catch((error) => passOver(run, path, error)),
  );
}

export function isFileFault(error: unknown): error is Error {
  return error instanceof CdnRequestError ? FILE_FAULTS.includes(error.code) : isLocalFault(error);
}

/** Reports a fault of one file, and throws any other. */
export function passOver(run: Run, path: string, error: unknown): void {
  if (!isFileFault(error)) throw error;
  run.problem(path, error.message);
}

/** False if one of them is at fault. Then none is stored, and only sending each alone tells which. */
async function sendBatch(run: Run, parent: string, batch: readonly LocalFile[]): Promise<boolean> {
  try {
    const files = batch.map(({ path, location, modifiedAt }) => ({
      path,
      modifiedAt,
      file: new Blob([readFileSync(location)]),
    }));
    const { numbered } = await run.call((options) =>
      run.client.files.uploadMany({ parent, files }, options),
    );
    for (const [at, file] of batch.entries())
      reportStored(run, file, numbered.find(({ index }) => index === at)?.name);
    return true;
  } catch (error) {
    if (isFileFault(error)) return false;
    throw error;
  }
}

/** A token that may not change the file that is there has its upload numbered. */
function reportStored(run: Run, file: LocalFile, name = nameOf(file.path)): void {
  if (name === nameOf(file.path)) run.copied(file);
  else {
    run.problem(file.path, `It was stored as ${name}.`);
    run.settle(file);
  }
}

export function isOutOfRoom(error: unknown): boolean {
  return error instanceof CdnRequestError && error.code === 'quota_exceeded';
}

/** Frees what the caller's unfinished uploads to some paths have reserved. Says whether there were any. */
export async function cancelUnfinished(run: Run, isFor: (path: string) => boolean) {
  const { files } = run.client;
  const uploads = (await run.call(files.unfinishedUploads)).filter(({ path }) => isFor(path));
  for (const { id } of uploads)
    await run.call((options) => files.cancelUpload(id, options)).catch(unlessMissing);
  return uploads.length > 0;
}

/** An earlier run's upload can't go on once the file has changed, and yet it holds its room. */
async function sendMakingRoom(run: Run, parent: string, local: LocalFile): Promise<void> {
  try {
    await sendFile(run, parent, local);
  } catch (error) {
    if (!isOutOfRoom(error)) throw error;
    const folder = await run.call((options) => run.client.files.get({ uuid: parent }, options));
    const remote = joinPath(folder.path, local.path);
    if (!(await cancelUnfinished(run, (path) => path === remote))) throw error;
    await sendFile(run, parent, local);
  }
}

async function sendFile(run: Run, parent: string, local: LocalFile): Promise<void> {
  const { path, location, size, modifiedAt } = local;
  const file = size > RESUMABLE_ABOVE ? new DiskBlob(local) : new Blob([await readFile(location)]);
  const entry = await unwrap(
    run.client.files.upload(
      {
        file,
        parent,
        folder: parentOf(path),
        name: nameOf(path),
        modifiedAt,
        asIs: true,
        atOnce: true,
      },
      {
        signal: run.options.signal,
        onProgress: ({ loaded }) => run.advance(local, Math.min(loaded, size)),
      },
    ),
  );
  reportStored(run, local, entry.name);
}
