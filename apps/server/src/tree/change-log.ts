import { type Expression, type RawBuilder, sql } from 'kysely';
import { DAY } from '../base/clock';
import type { Config } from '../base/config';
import { tableOf } from '../db/json-tables';
import { prepared } from '../db/prepared';
import { defer } from '../db/trips';
import type { FileSet } from './file-sets';
import { type Item, uuidOf } from './items';
import { lineageOf, type Node, type Place, pathOf } from './places';
import type { ChangeTable } from './tables';
import type { WritableTree } from './tree';

type Action = ChangeTable['action'];

/** `from` is where a moved item was. */
interface ChangedItem extends Item {
  from?: Place;
}

/** The time of the oldest changes and activity that count. Older ones may not have been pruned yet. */
export function keptSince({ changesDays }: Config, now: number): number {
  return changesDays === 0 ? 0 : now - changesDays * DAY;
}

const insertChange = prepared((db, row: ChangeTable) => db.insertInto('changes').values(row));

/** Notes what was done to these items, in the transaction that did it. */
export async function recordChanges(
  tree: WritableTree,
  action: Action,
  items: readonly ChangedItem[],
): Promise<void> {
  for (const item of items) {
    const row = {
      workspaceId: tree.workspace.id,
      write: tree.write,
      position: tree.changeCount++,
      subject: tree.actor.subject,
      action,
      kind: item.node.kind,
      uuid: uuidOf(item),
      path: pathOf(item),
      trail: idsAlong(item),
      fromPath: item.from ? pathOf(item.from) : null,
      fromTrail: item.from ? idsAlong(item.from) : null,
      access: (item.from ?? item).node.access,
      at: tree.now,
    };
    await defer(tree.db, insertChange(row));
  }
}

/**
 * The same for a set of files, in one statement.
 * @param outcome The folder that they have moved to, or the access that they have been given.
 */
export async function recordChangesOfFiles(
  tree: WritableTree,
  action: Action,
  { rows, parents }: FileSet,
  { folder, access }: { folder?: Place; access?: Node['access'] } = {},
): Promise<void> {
  const { db, workspace, write, actor, now } = tree;
  const text = (value: string) => sql`cast(${value} as text)`;
  const integer = (value: number) => sql`cast(${value} as bigint)`;

  const folders = tableOf(db, { id: 'text', path: 'text', trail: 'text' }, parents.map(prefixesOf));
  const before = sql`folders.path || files.name, folders.trail || files.id`;
  const to = folder && prefixesOf(folder);
  const places = to
    ? sql`${text(to.path)} || files.name, ${text(to.trail)} || files.id, ${before}`
    : sql`${before}, null, null`;

  const { numAffectedRows } = await sql`
    insert into changes (
      "workspaceId", "write", position, subject, action, kind, uuid,
      path, trail, "fromPath", "fromTrail", access, at
    )
    with folders as materialized ${folders}
    select
      ${text(workspace.id)}, ${integer(write)}, ${integer(tree.changeCount - 1)} + row_number() over (),
      ${text(actor.subject)}, ${text(action)}, 'file', files.uuid, ${places},
      ${access ? text(access) : sql`files.access`}, ${integer(now)}
    from ${rows} as files cross join folders where folders.id = files."parentId"
  `.execute(db);
  tree.changeCount += Number(numAffectedRows);
}

/** What the paths and the trails of a folder's children begin with. */
function prefixesOf(folder: Place) {
  const path = pathOf(folder).replace(/\/?$/, '/');
  return { id: folder.node.id, path, trail: `${idsAlong(folder)}/` };
}

/** The id of the file or folder that a change's `trail` leads to. */
export function nodeIdOf(trail: string): string {
  return trail.slice(trail.lastIndexOf('/') + 1);
}

/** The same in SQL, as an index has it. Every id is a uuid, of 36 characters. */
export function nodeIdIn(trail: Expression<unknown>): RawBuilder<string> {
  return sql`substr(${trail}, length(${trail}) - 35)`;
}

/** In SQL, the ids above that one, each with a slash after it. */
export function parentTrailIn(trail: Expression<unknown>): RawBuilder<string | null> {
  return sql`substr(${trail}, 1, length(${trail}) - 36)`;
}

/** In SQL, the id of the folder that held that file or folder. */
export function parentIdIn(trail: Expression<unknown>): RawBuilder<string> {
  return sql`substr(${trail}, length(${trail}) - 72, 36)`;
}

/** A place's `trail`. */
export function idsAlong(place: Place): string {
  return lineageOf(place)
    .map(({ id }) => id)
    .join('/');
}
