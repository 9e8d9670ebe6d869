import { type CdnClient, unwrap } from '@stowage/api-client';
import { joinPath, pathProblem, splitPath } from '@stowage/api-client/rules';
import type { Arrival } from './arrivals';

const PATHS_PER_CALL = 1000;

export type ConflictChoice = 'replace' | 'keep-both' | 'skip';

/** One choice for all taken paths, or a way to ask for it. No answer calls the whole upload off. */
export type ConflictPolicy =
  | ConflictChoice
  | ((paths: string[]) => ConflictChoice | undefined | Promise<ConflictChoice | undefined>);

/**
 * What to upload where no versions are kept. Only a file that was chosen to replace another lacks
 * `keepBoth`, so a name that is taken while the rest wait their turn is safe too.
 */
export async function settleConflicts(
  client: CdnClient,
  files: readonly Arrival[],
  policy: ConflictPolicy,
): Promise<Arrival[]> {
  const taken = new Set(policy === 'keep-both' ? [] : await takenPaths(client, files.map(pathOf)));
  let choice: ConflictChoice | undefined = 'keep-both';
  if (taken.size > 0) choice = typeof policy === 'function' ? await policy([...taken]) : policy;
  if (!choice) return [];

  return files.flatMap((file) => {
    const isTaken = taken.has(pathOf(file));
    if (isTaken && choice === 'skip') return [];
    return { ...file, keepBoth: !(isTaken && choice === 'replace') };
  });
}

async function takenPaths({ files }: CdnClient, paths: string[]): Promise<string[]> {
  // One bad path would fail the whole call. Its own upload will say what is wrong with it.
  const valid = paths.filter((path) => !pathProblem(splitPath(path)));
  const taken: string[] = [];
  for (let at = 0; at < valid.length; at += PATHS_PER_CALL) {
    taken.push(...(await unwrap(files.existing(valid.slice(at, at + PATHS_PER_CALL)))));
  }
  return taken;
}

function pathOf({ folder, name }: Arrival): string {
  return joinPath(folder, name);
}
