import { baseName, parentPath, pathProblem, splitPath } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { groupBy } from '../../base/group-by';
import { findByNames, findChildren, getParent } from '../../tree/lookup';
import { isListed } from '../../tree/rights';
import { type ReadDeps, readTree } from '../../tree/transactions';

/** Those of the paths, as they were given, at which there is a file or a folder. */
export function findTakenPaths(
  deps: ReadDeps,
  actor: Actor,
  { paths, parent: parentUuid }: { paths: readonly string[]; parent?: string },
): Promise<string[]> {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const { db } = tree;
    const from = await getParent(tree, parentUuid);
    const valid = paths.filter((path) => !pathProblem(splitPath(path)));
    const taken: string[] = [];
    for (const [folder, siblings] of groupBy(valid, parentPath)) {
      const parent = await findByNames(db, from, splitPath(folder));
      const children = parent ? await findChildren(db, parent, siblings.map(baseName)) : [];
      const names = new Set(
        children.filter((child) => isListed(tree, child)).map(({ node }) => node.name),
      );
      taken.push(...siblings.filter((path) => names.has(baseName(path))));
    }
    return taken;
  });
}
