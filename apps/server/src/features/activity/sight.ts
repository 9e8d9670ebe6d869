// What an actor is shown of the recorded changes and downloads. Its root and its grants go by the
// place that an entry had at the time, which no query can look up in the tree. So a query narrows
// the rows as far as it can, and `readShown` decides on each.
import { isListedAt, joinPath, splitPath } from '@stowage/api-client/rules';
import { type Expression, type SqlBool, sql } from 'kysely';
import { containsText } from '../../db/search';
import { keptSince, nodeIdIn, nodeIdOf } from '../../tree/change-log';
import { concernsPath, INHERITED_ACTIONS } from '../../tree/change-paths';
import { parsePath } from '../../tree/paths';
import type { ChangeTable } from '../../tree/tables';
import type { Tree } from '../../tree/tree';
import type { Filters } from './schemas';

const CHUNK_ROWS = 1000;

/** A row of `changes` or of `downloads`. */
export interface Recorded
  extends Pick<ChangeTable, 'subject' | 'kind' | 'uuid' | 'path' | 'trail' | 'at'> {
  action: string;
  fromPath?: string | null;
  fromTrail?: string | null;
}

type Wanted = Filters & { action?: readonly string[] };

/** Holds for every row of a table that the actor is shown and wants, and perhaps for others. */
export function mayBeShown(
  { actor, config, now }: Tree,
  table: 'changes' | 'downloads',
  { id, path, subject, action }: Wanted,
): Expression<SqlBool> {
  const { workspaceId, rootId } = actor;
  const eitherEnd = (to: string, from: string, text: string) =>
    table === 'changes'
      ? sql`(${containsText(sql.ref(to), text)} or ${containsText(sql.ref(from), text)})`
      : containsText(sql.ref(to), text);
  const isBelowRoot = eitherEnd('trail', 'fromTrail', `${rootId}/`);
  const mayBeAbove =
    table === 'changes'
      ? sql`(kind = 'folder' and action in (${sql.join(INHERITED_ACTIONS)}))`
      : sql`false`;

  const conditions = [
    sql`"workspaceId" = ${workspaceId}`,
    // The sum keeps an index on the time from being chosen for a bound that nearly all rows meet.
    sql`at + 0 >= ${keptSince(config, now)}`,
    sql`(${isBelowRoot} or (uuid = ${rootId} and action in ('restored', 'purged')))`,
    id && sql`${nodeIdIn(sql.ref('trail'))} = ${id}`,
    path && sql`(${eitherEnd('path', 'fromPath', parsePath(path).join('/'))} or ${mayBeAbove})`,
    subject && sql`subject = ${subject}`,
    // A move may be shown as something else.
    action && sql`action in (${sql.join([...action, 'moved'])})`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

/** The first rows that the actor is shown and wants. `read` gives the rows that follow one. */
export async function readShown<Row extends Recorded>(
  tree: Tree,
  { limit, ...wanted }: Wanted & { limit: number },
  read: (limit: number, after?: Row) => Promise<Row[]>,
): Promise<Row[]> {
  const isWanted = matcherOf(tree, wanted);
  const shown: Row[] = [];
  let after: Row | undefined;
  for (let size = limit; shown.length < limit; size = CHUNK_ROWS) {
    const rows = await read(size, after);
    shown.push(...rows.filter(isWanted));
    after = rows[size - 1];
    if (!after) break;
  }
  return shown.slice(0, limit);
}

function matcherOf(tree: Tree, { id, path = '/', action }: Wanted): (row: Recorded) => boolean {
  const wantedPath = joinPath(...parsePath(path));
  return (row) => {
    if (!concernsPath(wantedPath, row, pathsOf(tree, row))) return false;
    if (!id && !action) return true;
    const seen = asSeenBy(tree, row);
    return (!id || seen.id === id) && (!action || action.includes(seen.action));
  };
}

/** Where a change was made and where a move began, each as far as the actor is shown that place. */
function pathsOf({ actor, rights }: Tree, row: Recorded): [string | null, string | null] {
  function shown(path?: string | null, trail?: string | null) {
    const depth = trail?.split('/').indexOf(actor.rootId) ?? -1;
    if (!path || depth < 0) return null;
    const names = splitPath(path).slice(depth);
    return isListedAt(rights, names, row.kind) ? `/${names.join('/')}` : null;
  }
  return [shown(row.path, row.trail), shown(row.fromPath, row.fromTrail)];
}

export type Seen = ReturnType<typeof asSeenBy<Recorded>>;

/** A move into or out of the actor's sight shows as an arrival or a departure, without its far end. */
export function asSeenBy<Row extends Recorded>(tree: Tree, row: Row) {
  const [path, fromPath] = pathsOf(tree, row);
  let action: Row['action'] | 'created' | 'purged' = row.action;
  if (path === null) action = 'purged';
  else if (action === 'moved' && fromPath === null) action = 'created';
  return {
    action,
    subject: row.subject,
    kind: row.kind,
    // A version that leaves the root may leave its file too. The caller knew it by the old one.
    id: nodeIdOf((path === null && row.fromTrail) || row.trail),
    uuid: row.uuid,
    path: path ?? fromPath ?? '/',
    fromPath: path && fromPath,
    at: new Date(row.at).toISOString(),
  };
}
