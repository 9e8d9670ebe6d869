// An action on many files leaves them in the database, and is a few statements over all of them.
import { type Expression, type RawBuilder, sql } from 'kysely';
import { groupBy } from '../base/group-by';
import { isPostgres } from '../db/engine';
import { listOf, tableOf } from '../db/json-tables';
import type { Db } from '../db/tables';
import { defer } from '../db/trips';
import { type FileItem, type Item, isFile, isFolder, uuidOf } from './items';
import { findByUuids } from './lookup';
import { above, findPlaces, type Node, type Place } from './places';

/** One version of a file. Apart from `uuid`, the columns are the file's own. */
export interface FileRow extends Pick<Node, 'id' | 'name' | 'access' | 'size' | 'arrivedIn'> {
  uuid: string;
  parentId: string;
  /** How many versions the file has, in the trash and outside. */
  versions: number;
}

/** The columns of a `FileRow` that come from `nodes as n`. */
export const FILE_COLUMNS = sql`
  n.id, n."parentId", n.name, n.access, n.size, n."arrivedIn",
  n."versionCount" + n."trashCount" as versions
`;

export interface FileSet {
  /** A subquery. A write needs one that its own changes don't alter: see `withFixedRows`. */
  rows: RawBuilder<FileRow>;
  /** The folders that the files lie in. With none, the set is empty. */
  parents: readonly Place[];
}

export interface ItemSet {
  folders: readonly Item[];
  files: FileSet;
}

export function itemSetOf(db: Db, items: readonly Item[]): ItemSet {
  return { folders: items.filter(isFolder), files: fileSetOf(db, items.filter(isFile)) };
}

const FILE_TYPES = {
  id: 'text',
  uuid: 'text',
  parentId: 'text',
  name: 'text',
  access: 'text',
  size: 'bigint',
  arrivedIn: 'bigint',
  versions: 'bigint',
} as const;

export function fileSetOf(db: Db, files: readonly FileItem[]): FileSet {
  const rows = files.map(({ node, version }) => ({
    ...node,
    parentId: node.parentId ?? '',
    uuid: version.id,
    versions: node.versionCount + node.trashCount,
  }));
  const siblings = [...groupBy(files, ({ node }) => node.parentId).values()];
  return {
    rows: tableOf<FileRow>(db, FILE_TYPES, rows),
    parents: siblings.flatMap(([first]) => above(first) ?? []),
  };
}

/** Makes a set of the rows that a subquery gives, by finding their folders. */
export async function findFileSet(db: Db, rows: FileSet['rows']): Promise<FileSet> {
  const found = await db.selectFrom(rows.as('files')).select('parentId').distinct().execute();
  const ids = found.map(({ parentId }) => parentId);
  const places = await findPlaces(db, ids);
  return { rows, parents: ids.flatMap((id) => places.get(id) ?? []) };
}

/** Copies rows into a temporary table for the length of `work`, in a transaction that writes. */
export async function withFixedRows<Result>(
  db: Db,
  rows: FileSet['rows'],
  work: (rows: FileSet['rows']) => Promise<Result>,
  indexedColumn?: string,
): Promise<Result> {
  await defer(db, sql`create temporary table "fixedRows" as select * from ${rows} as files`);
  if (indexedColumn) {
    await defer(db, sql`create index "fixedRowsIndex" on "fixedRows" (${sql.ref(indexedColumn)})`);
  }
  // PostgreSQL gathers no statistics on a temporary table by itself.
  if (isPostgres(db)) await defer(db, sql`analyze "fixedRows" (versions, "parentId")`);
  // A range of row addresses is its one way to read a whole table that `enable_seqscan = off` doesn't
  // penalise. Beside that penalty all plans cost the same, even one that reads all of `nodes`.
  const everyRow = isPostgres(db) ? sql`where ctid > '(0,0)'` : sql``;
  const result = await work(sql`(select * from "fixedRows" ${everyRow})`);
  // After a failure, the rollback takes it away.
  await defer(db, sql`drop table "fixedRows"`);
  return result;
}

/** The files that meet a condition, in which they are `files`. `parents` may then have too many. */
export function filesWhere({ rows, parents }: FileSet, condition: Expression<unknown>): FileSet {
  return { rows: sql`(select * from ${rows} as files where ${condition})`, parents };
}

/** A subquery for the id of what has the name of one of `files` in a folder, outside the trash. */
export function namesakeIn(parentId: string | Expression<unknown>): RawBuilder<string | null> {
  // An ordered range and not `=`, so that only the index by name will do. After a large write
  // PostgreSQL may take the folder to be empty, and would compare all of it with each file.
  return sql`(
    select id from nodes
    where "parentId" = ${parentId} and batch = 0 and name between files.name and files.name
    order by name limit 1
  )`;
}

/** The files whose folder passes a test. */
export function filesUnder(db: Db, files: FileSet, test: (parent: Place) => boolean): FileSet {
  const parents = files.parents.filter(test);
  if (parents.length === files.parents.length) return files;
  const ids = parents.map(({ node }) => node.id);
  return { ...filesWhere(files, sql`files."parentId" in ${listOf(db, ids)}`), parents };
}

/**
 * Most files have one version. Their tallies follow from their rows alone, which is several times
 * quicker than the recount that the others need.
 */
export function byVersionCount(files: FileSet): { single: FileSet; several: FileSet } {
  return {
    single: filesWhere(files, sql`files.versions = 1`),
    several: filesWhere(files, sql`files.versions > 1`),
  };
}

export function isEmpty({ parents }: FileSet): boolean {
  return parents.length === 0;
}

/** A subquery for one column. */
export function columnOf({ rows }: FileSet, column: 'id' | 'uuid'): RawBuilder<string> {
  return sql`(select ${sql.ref(column)} from ${rows} as files)`;
}

export async function countFiles(db: Db, files: FileSet): Promise<number> {
  if (isEmpty(files)) return 0;
  const { count } = await db
    .selectFrom(files.rows.as('files'))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

async function listUuids(db: Db, files: FileSet, limit?: number): Promise<string[]> {
  if (isEmpty(files)) return [];
  const uuids = db.selectFrom(files.rows.as('files')).select('uuid');
  return (await (limit ? uuids.limit(limit) : uuids).execute()).map(({ uuid }) => uuid);
}

/** The uuids of the folders, and then of the files. */
export async function listAllUuids(db: Db, { folders, files }: ItemSet): Promise<string[]> {
  return [...folders.map(uuidOf), ...(await listUuids(db, files))];
}

/** Reads the files into memory, for what can only be done one by one. */
export async function loadFiles(db: Db, files: FileSet, limit?: number): Promise<FileItem[]> {
  return [...(await findByUuids(db, await listUuids(db, files, limit))).values()].filter(isFile);
}
