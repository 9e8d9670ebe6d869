import { unescape as percentDecode } from 'node:querystring';
import { isUuid, joinPath, splitPath } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import { findByUuid } from '../../tree/lookup';
import { findPlace, isWithin, namesOf, pathOf } from '../../tree/places';
import { isListed } from '../../tree/rights';
import { type ReadDeps, readTree } from '../../tree/transactions';

/** What to look for in the log. A row holds a file's path, so a pasted URL is turned into that. */
export async function searchTextOf(deps: ReadDeps, actor: Actor, typed: string): Promise<string> {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) return typed;
  const { hostname, pathname } = new URL(typed);
  const names = splitPath(percentDecode(pathname));
  const [first] = names;
  if (first === undefined) return hostname;

  return readTree(deps, actor, null, async (tree) => {
    const { db, root, workspace } = tree;
    const uuid = names.length === 1 && isUuid(first) && first.toLowerCase();
    const file = uuid && ((await findByUuid(db, uuid)) ?? (await findPlace(db, uuid)));
    const isShown =
      file && isWithin(file, root.node.id) && (!actor.grantSet || isListed(tree, file));
    if (isShown) return pathOf(file, root);

    // On the delivery origin the first name is the workspace's, as it is now or as it was.
    const isOnCdn = hostname !== workspace.boundDomain;
    const fromTop = isOnCdn && names.length > 1 ? names.slice(1) : names;
    const rootNames = namesOf(root);
    const isInRoot = rootNames.every((name, depth) => fromTop[depth] === name);
    return joinPath(...fromTop.slice(isInRoot ? rootNames.length : 0));
  });
}
