import { can } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import { listOf } from '../db/json-tables';
import type { Tree } from './tree';

/**
 * The names of those subjects that the actor may know: the `name` of a token, a person's, which
 * outlasts their membership, and a key's.
 */
export async function findSubjectNames(
  { db, actor }: Tree,
  subjects: ReadonlySet<string>,
): Promise<Map<string, string>> {
  const wanted = listOf(db, [...subjects]);
  const inWorkspace = sql`"workspaceId" = ${actor.workspaceId}`;
  const keysIn = (table: 'apiKeys' | 'uploadKeys', prefix: string) =>
    sql`select ${sql.lit(prefix)} || id, name from ${sql.table(table)} where ${inWorkspace}`;

  // A later source overrides an earlier one, so that no token can rename a person.
  const sources = [
    sql`select subject, name from "subjectNames" where ${inWorkspace} and subject in ${wanted}`,
  ];
  if (can(actor, 'members:read')) {
    sources.push(sql`select id, name from users where id in ${wanted}`);
  }
  if (can(actor, 'settings:read')) {
    sources.push(keysIn('apiKeys', 'key:'), keysIn('uploadKeys', 'upload-key:'));
  }

  const query = sql<{ subject: string; name: string }>`${sql.join(sources, sql` union all `)}`;
  return new Map((await query.execute(db)).rows.map(({ subject, name }) => [subject, name]));
}
