import { lstatSync, mkdirSync, renameSync } from 'node:fs';
import { rm, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CdnRequestError } from '../result';
import { nameProblem } from '../rules/paths';
import { batchesOf } from './batches';
import { download, fetchTogether, type RemoteEntry, stage } from './download';
import { hasSameBytes, hasSameDate } from './hashing';
import type { LocalEntry, LocalFile, LocalTree } from './local-tree';
import { isLocalFault, type Run, refusal } from './run';
import { emptyFoldersOf, nameOf, parentOf, type Tree } from './trees';

const REQUESTS_AT_ONCE = 4;

/** Windows reads a backslash or a colon as part of a path, and drops a last dot or space. */
const NOT_ON_WINDOWS = /[<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** After one of these, no other file could be written either. */
const DISK_FAULTS = ['ENOSPC', 'EDQUOT', 'EROFS'];

interface Arrival extends RemoteEntry {
  location: string;
  replaced?: LocalFile;
}

/**
 * Brings a local folder up to date with remote entries. It writes only into folders that it has
 * scanned or made, and so never through a link.
 * @param onFault Hears of each entry that it passes over.
 */
export async function receiveTree(
  run: Run,
  source: Tree<RemoteEntry>,
  { top, tree }: { top: string; tree: LocalTree },
  onFault = (entry: RemoteEntry, message: string) => run.problem(entry.path, message),
): Promise<Map<string, string>> {
  const { dryRun } = run.options;
  /** Where each entry that is in place lies. */
  const locations = new Map([['', top]]);
  const empty = emptyFoldersOf(source);
  const arrivals: Arrival[] = [];

  async function place(entry: RemoteEntry, local: LocalEntry | undefined) {
    const location = locationFor(entry, local, locations.get(parentOf(entry.path)));
    if (!local && !dryRun) requireFree(location);
    if (entry.kind === 'folder') {
      if (!local && !dryRun) mkdirSync(location);
      if (!local && empty.has(entry.path)) run.created(entry.path);
    } else if (local?.kind === 'file' && (await hasSameBytes(run, local, entry))) {
      if (entry.modifiedAt && !dryRun && !hasSameDate(local, entry))
        await utimes(location, new Date(), entry.modifiedAt);
      run.summary.unchanged++;
    } else {
      arrivals.push({ ...entry, location, replaced: local as LocalFile | undefined });
      return;
    }
    locations.set(entry.path, location);
  }

  for (const [path, entry] of source.entries) {
    await place(entry, tree.entries.get(path)).catch((error) => onFault(entry, explain(error)));
  }
  run.expect(arrivals);
  await run.each(batchesOf(arrivals), REQUESTS_AT_ONCE, async (batch) => {
    const fetched = batch.length > 1 && !dryRun ? await fetchTogether(run, batch) : [];
    for (const [index, file] of batch.entries()) {
      try {
        if (!dryRun) await receive(run, file, fetched[index]);
        locations.set(file.path, file.location);
        run.copied(file);
      } catch (error) {
        onFault(file, explain(error));
        run.settle(file);
      }
    }
  });
  if (!dryRun) for (const partial of tree.partials) await rm(partial, { force: true });
  return locations;
}

function locationFor({ kind, path }: RemoteEntry, local?: LocalEntry, folder?: string): string {
  const name = nameOf(path);
  const isImpossible = process.platform === 'win32' && NOT_ON_WINDOWS.test(name);
  const problem = nameProblem(name)?.message ?? (isImpossible && 'Windows cannot hold this name.');
  if (problem) throw cannotHold(problem);
  if (folder === undefined) throw cannotHold('Its folder could not be made.');
  if (!local) return join(folder, name);
  if (local.kind === 'unusable') throw cannotHold(`What is here is left alone. ${local.reason}`);
  if (local.kind === kind) return local.location;
  throw cannotHold(`It is a ${kind} on the server, and a ${local.kind} here.`);
}

async function receive(run: Run, file: Arrival, bytes?: Uint8Array): Promise<void> {
  const { location, replaced } = file;
  const partial = bytes
    ? stage(bytes, file, dirname(location), replaced?.mode)
    : await download(run, file, dirname(location), replaced?.mode);
  try {
    // With no pause between these two, so that no other download takes the name.
    if (!replaced) requireFree(location);
    renameSync(partial, location);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

/** For a name that the scan did not find. */
function requireFree(location: string): void {
  if (!lstatSync(location, { throwIfNoEntry: false })) return;
  throw cannotHold(
    'Its name is taken here, by one that differs only in case or by a file made just now.',
  );
}

const cannotHold = (message: string) => refusal('local_fault', message);

/** Words a fault of one file, and throws any other. */
function explain(error: unknown): string {
  if (error instanceof CdnRequestError) {
    const isOwn = ['local_fault', 'stale_etag'].includes(error.code);
    if (isOwn || [403, 404, 416, 500].includes(error.status)) return error.message;
  } else if (isLocalFault(error) && !DISK_FAULTS.includes(error.code ?? '')) {
    return error.code === 'ENAMETOOLONG' ? 'Its name is too long for this system.' : error.message;
  }
  throw error;
}
