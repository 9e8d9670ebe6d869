import { lstat, mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CdnClient } from '../client';
import type { Result } from '../result';
import { joinPath } from '../rules/paths';
import { type LocalEntry, scanFolder } from './local-tree';
import { receiveTree } from './receiving';
import { type CopySummary, type MirrorOptions, perform, Run, refusal } from './run';
import {
  type Exclusion,
  exclusionOf,
  LOCAL_TRASH,
  leftOutOf,
  requireSourceToMirror,
  takeExtras,
  treeOf,
} from './trees';

/**
 * Copies a remote folder's contents, or one file, into a local folder: only what differs. What it
 * deletes goes to `.stowage-trash` in that folder.
 */
export function pull(
  client: CdnClient,
  remote: string,
  local: string,
  options: MirrorOptions = {},
): Promise<Result<CopySummary>> {
  const run = new Run(client, options);
  return perform(run, ['files:read'], async () => {
    const path = joinPath(remote);
    const isExcluded = exclusionOf(options);
    const top = await run.call((call) => client.files.get({ path }, call));
    const source =
      top.kind === 'file'
        ? treeOf([{ ...top, path: top.name }], () => false)
        : treeOf(await run.call((call) => client.files.inventory(path, call)), isExcluded);
    if (options.delete) requireSourceToMirror(source, path, top.kind === 'file');
    run.summary.leftOut = leftOutOf(source, options);

    const isUnconcerned: Exclusion = options.delete ? isExcluded : (it) => !source.entries.has(it);
    const tree = await scanFolder(local, { isExcluded: isUnconcerned, signal: options.signal });
    if (!options.dryRun) await mkdir(local, { recursive: true });
    if (options.delete) await moveToTrash(run, local, takeExtras(source, tree));
    await receiveTree(run, source, { top: local, tree });
    return run.summary;
  });
}

/** Each run has a folder of its own there, so that nothing in the trash is ever replaced. */
async function moveToTrash(run: Run, local: string, extras: readonly LocalEntry[]): Promise<void> {
  const trash = join(local, LOCAL_TRASH);
  const folder = join(trash, new Date().toISOString().replaceAll(':', '-'));
  for (const { path, location } of extras) {
    if (!run.options.dryRun) {
      await mkdir(trash, { recursive: true });
      if ((await lstat(trash)).isSymbolicLink())
        throw refusal('local_fault', `${trash} is a link.`);
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await rename(location, join(folder, path));
    }
    run.deleted(path);
  }
}
