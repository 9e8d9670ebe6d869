import { rightsAlong, rightsOf, splitPath } from '@stowage/api-client/rules';
import { type AliasableExpression, type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { listOf } from '../../db/json-tables';
import type { TrafficDb } from '../../db/tables';

/** A row's `path` up to its last slash: what is left once every other character is trimmed. */
const FOLDER = sql<string>`rtrim(path, replace(path, '/', ''))`;

/** Whether grants keep the actor from reading some of what lies below its root. */
export function isRootPartlyHidden({ grantSet }: Actor): boolean {
  return !!grantSet && rightsOf(grantSet).isPartlyHidden;
}

/** A condition that holds for those of some rows whose `path` is in a folder that the actor may read. */
export async function inReadableFolders(
  traffic: TrafficDb,
  actor: Actor,
  rows: AliasableExpression<{ path: string }>,
): Promise<Expression<SqlBool>> {
  const rights = rightsOf(actor.grantSet ?? actor);
  const folders = await traffic
    .selectFrom(rows.as('candidates'))
    .select(FOLDER.as('path'))
    .distinct()
    .execute();
  const readable = folders
    .map(({ path }) => path)
    .filter((path) => rightsAlong(rights, splitPath(path)).permissions.includes('files:read'));
  return sql`${FOLDER} in ${listOf(traffic, readable)}`;
}
