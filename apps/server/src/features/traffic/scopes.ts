import { chunksOf } from '../../db/chunks';
import type { Db } from '../../db/tables';
import type { MinuteTotal } from './batch';

/** A workspace or a token's root, and how many folders lie above it. */
export interface Scope {
  id: string;
  depth: number;
}

type Located = Pick<MinuteTotal, 'workspaceId' | 'folderIds'>;

/** Returns a function that gives the scopes that each of these requests is filed under. */
export async function findScopes(
  files: Db,
  requests: readonly Located[],
): Promise<(request: Located) => Scope[]> {
  const roots = new Set<string>();
  for (const ids of chunksOf([...new Set(requests.flatMap(({ folderIds }) => folderIds))])) {
    const rows = await files
      .selectFrom('nodes')
      .select('id')
      .where('id', 'in', ids)
      .where('isRoot', '=', 1)
      .execute();
    for (const { id } of rows) roots.add(id);
  }

  return ({ workspaceId, folderIds }) => {
    const scopes = [{ id: workspaceId, depth: 0 }];
    for (const [depth, id] of folderIds.entries()) if (roots.has(id)) scopes.push({ id, depth });
    return scopes;
  };
}

/** A path from the top of the workspace, as it is seen from a scope. */
export function pathIn({ depth }: Scope, path: string): string {
  if (depth === 0) return path;
  const names = path.split('/').slice(depth + 1);
  return `/${names.join('/')}`;
}
