import { foldCase } from '@stowage/api-client/rules';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';

/** A path is never given out again, so without a limit one workspace could hoard them. */
const MAX_FORMER_PATHS = 20;

export function pathInUse(path: string): Refusal {
  return new Refusal('path_taken', `The path "${path}" is in use.`, { field: 'path' });
}

/** Pages still load scripts from a former path, so whoever took it could serve those pages its own. */
export async function requirePathFree(db: Db, workspaceId: string, path: string): Promise<void> {
  const pathKey = foldCase(path);
  // In this order, so that a path is seen in one place or the other while its workspace is deleted.
  const holder =
    (await db
      .selectFrom('workspaces')
      .select('id as workspaceId')
      .where('pathKey', '=', pathKey)
      .where('id', '!=', workspaceId)
      .executeTakeFirst()) ??
    (await db
      .selectFrom('formerPaths')
      .select('workspaceId')
      .where('pathKey', '=', pathKey)
      .executeTakeFirst());
  if (holder && holder.workspaceId !== workspaceId) throw pathInUse(path);
}

/** Gives a workspace a free path or one of its former ones, and keeps the path that it leaves. */
export async function changePath(
  db: Db,
  workspace: { id: string; pathKey: string },
  path: string,
): Promise<void> {
  const pathKey = foldCase(path);
  await requirePathFree(db, workspace.id, path);
  await keepPath(db, workspace);
  await db.deleteFrom('formerPaths').where('pathKey', '=', pathKey).execute();

  const former = await db
    .selectFrom('formerPaths')
    .select('pathKey')
    .where('workspaceId', '=', workspace.id)
    .execute();
  if (former.length > MAX_FORMER_PATHS) {
    throw new Refusal(
      'invalid_input',
      `A workspace keeps every path that it has had, and may have ${MAX_FORMER_PATHS} former ones. This one can only go back to one of those.`,
      { field: 'path', details: { reason: 'too_many', value: MAX_FORMER_PATHS } },
    );
  }
  await db
    .updateTable('workspaces')
    .set({ path, pathKey })
    .where('id', '=', workspace.id)
    .execute();
}

/** Keeps a workspace's present path from everyone else, for good. */
export async function keepPath(
  db: Db,
  { id, pathKey }: { id: string; pathKey: string },
): Promise<void> {
  await db.insertInto('formerPaths').values({ pathKey, workspaceId: id }).execute();
}
