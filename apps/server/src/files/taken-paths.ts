import { baseName, parentPath, pathProblem, splitPath } from '@stowage/api-client/rules';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { groupBy } from '../group-by';
import { findByNames, findChildren } from './lookup';
import { readTree } from './tree';

/** Those of the paths, as they were given, at which there is a file or a folder. */
export function findTakenPaths(
  deps: Deps,
  actor: Actor,
  paths: readonly string[],
): Promise<string[]> {
  return readTree(deps, actor, 'files:read', async ({ db, root }) => {
    const valid = paths.filter((path) => !pathProblem(splitPath(path)));
    const taken: string[] = [];
    for (const [folder, siblings] of groupBy(valid, parentPath)) {
      const parent = await findByNames(db, root, splitPath(folder));
      const children = parent ? await findChildren(db, parent, siblings.map(baseName)) : [];
      const names = new Set(children.map(({ node }) => node.name));
      taken.push(...siblings.filter((path) => names.has(baseName(path))));
    }
    return taken;
  });
}
