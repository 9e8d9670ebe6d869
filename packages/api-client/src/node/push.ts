import type { CdnClient } from '../client';
import type { InventoryRow } from '../files/copying';
import type { Entry } from '../files/entries';
import type { Result } from '../result';
import { joinPath } from '../rules/paths';
import type { Permission } from '../rules/permissions';
import { hasSameBytes } from './hashing';
import { type LocalFile, type LocalTree, scanSource } from './local-tree';
import { type CopySummary, type MirrorOptions, perform, Run, refusal, unlessMissing } from './run';
import { createFolders, isFileFault, passOver, sendFiles } from './sending';
import {
  ancestorsOf,
  emptyFoldersOf,
  exclusionOf,
  leftOutOf,
  parentOf,
  requireSourceToMirror,
  type Tree,
  takeExtras,
  treeOf,
} from './trees';

export interface PushOptions extends MirrorOptions {
  /** Needed to write where anyone can read. A new folder is public with it, and private without. */
  public?: boolean;
}

const TRASHED_AT_ONCE = 1000;

/** Copies a local folder's contents, or one file, into a remote folder: only what differs. */
export function push(
  client: CdnClient,
  local: string,
  remote: string,
  options: PushOptions = {},
): Promise<Result<CopySummary>> {
  const run = new Run(client, options);
  const needed: Permission[] = ['files:read', 'files:write'];
  return perform(run, options.delete ? [...needed, 'files:delete'] : needed, async () => {
    const path = joinPath(remote);
    const isExcluded = exclusionOf(options);
    const [{ tree: source, isFile }, { folder, rows }] = await Promise.all([
      scanSource(local, { isExcluded, signal: options.signal }),
      readRemote(run, path),
    ]);
    if (options.delete) requireSourceToMirror(source, local, isFile);
    if (folder && !folder.private && !options.public) throw wouldPublish(path);
    run.summary.leftOut = leftOutOf(source, options);

    const destination = treeOf(rows, isFile ? () => false : isExcluded);
    const extras = options.delete ? takeExtras(source, destination) : [];
    const { files, folders } = await findChanges(run, source, destination);
    const exposed = findExposed([...folders, ...files.map((file) => file.path)], destination);
    if (exposed && !options.public) throw wouldPublish(joinPath(path, exposed));

    if (options.dryRun) {
      for (const each of folders) run.created(each);
      run.expect(files);
      for (const file of files) run.copied(file);
      for (const extra of extras) run.deleted(extra.path);
      return run.summary;
    }
    const { uuid } = folder ?? (await createDestination(run, path, options.public));
    const isInTheWay = (extra: InventoryRow) => source.entries.has(extra.path);
    await trash(run, extras.filter(isInTheWay));
    await createFolders(run, uuid, folders);
    await sendFiles(run, uuid, files);
    await trash(
      run,
      extras.filter((extra) => !isInTheWay(extra)),
    );
    return run.summary;
  });
}

async function readRemote(run: Run, path: string) {
  const { files } = run.client;
  const folder = await run.call((options) => files.get({ path }, options)).catch(unlessMissing);
  if (folder?.kind === 'file') throw refusal('path_taken', `${path} is a file, and not a folder.`);
  return {
    folder,
    rows: folder ? await run.call((options) => files.inventory(path, options)) : [],
  };
}

async function findChanges(run: Run, source: LocalTree, destination: Tree<InventoryRow>) {
  const files: LocalFile[] = [];
  const folders: string[] = [];
  const empty = emptyFoldersOf(source);
  const blocked = new Set<string>();
  for (const [path, entry] of source.entries) {
    const stored = destination.entries.get(path);
    if (blocked.has(parentOf(path))) blocked.add(path);
    else if (entry.kind === 'unusable') run.problem(path, entry.reason);
    else if (stored && stored.kind !== entry.kind) {
      run.problem(path, `It is a ${entry.kind} here, and a ${stored.kind} on the server.`);
      blocked.add(path);
    } else if (entry.kind === 'folder') {
      if (!stored && empty.has(path)) folders.push(path);
    } else if (stored && (await hasSameBytes(run, entry, stored))) run.summary.unchanged++;
    else files.push(entry);
  }
  return { files, folders };
}

/** Something that is set public, at or above one of these paths. */
function findExposed(paths: readonly string[], { entries }: Tree<InventoryRow>) {
  const nearest = (path: string) =>
    [path, ...ancestorsOf(path)].find((it) => entries.has(it)) ?? '';
  return paths.map(nearest).find((path) => entries.get(path)?.private === false);
}

function wouldPublish(path: string) {
  const cure = 'Push with --public if that is meant, or else to a new or a private folder.';
  return refusal('would_publish', `Anyone can read ${path}. ${cure}`);
}

async function createDestination(run: Run, path: string, isPublic = false): Promise<Entry> {
  const { files } = run.client;
  if (!isPublic) await createPrivateParents(run, path);
  const folder = await run
    .call((options) => files.create({ path, kind: 'folder', private: !isPublic }, options))
    .catch(async (error) => {
      if (error.code !== 'path_taken') throw error;
      // Another push may have made it just now.
      const made = await run.call((options) => files.get({ path }, options));
      if (made.kind === 'folder' && made.private !== isPublic) return made;
      throw error;
    });
  if (!isPublic || !folder.private) return folder;
  return run.call((options) => files.setAccess({ uuid: folder.uuid, access: 'public' }, options));
}

/** The server would make them as public as the folder above. Those below the first inherit from it. */
async function createPrivateParents(run: Run, destination: string): Promise<void> {
  const { files } = run.client;
  for (const path of [...ancestorsOf(destination)].reverse()) {
    if (await run.call((options) => files.get({ path }, options)).catch(unlessMissing)) continue;
    await run
      .call((options) => files.create({ path, kind: 'folder', private: true }, options))
      .catch((error) => {
        if (error.code !== 'path_taken') throw error;
      });
    return;
  }
}

/** They go together unless one is refused, and then one by one. */
async function trash(run: Run, extras: readonly InventoryRow[]): Promise<void> {
  async function trashAll(rows: readonly InventoryRow[]) {
    const selection = { uuids: rows.map(({ uuid }) => uuid), all: true };
    await run.call((options) => run.client.files.bulk({ action: 'trash', selection }, options));
    for (const { path } of rows) run.deleted(path);
  }
  for (let at = 0; at < extras.length; at += TRASHED_AT_ONCE) {
    const rows = extras.slice(at, at + TRASHED_AT_ONCE);
    await trashAll(rows).catch(async (error) => {
      if (!isFileFault(error)) unlessMissing(error);
      for (const row of rows) {
        await trashAll([row])
          .catch(unlessMissing)
          .catch((fault) => passOver(run, row.path, fault));
      }
    });
  }
}
